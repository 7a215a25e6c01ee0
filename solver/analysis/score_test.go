package analysis

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

// followToScore follows the hints of a lost game to their end.
func followToScore(t *testing.T, s *solver.Solver, g referee.Game, cards int) {
	t.Helper()
	var played []engine.Move
	seen := map[engine.Position]bool{}
	for p := g.Position.Under(g.Rules); ; {
		require.False(t, seen[p], "the hints circle after %v\n%v", played, g)
		seen[p] = true
		advice, err := WholeDraws.Hint(t.Context(), s, p, g.Rules, 1)
		require.NoError(t, err, g)
		require.Nil(t, advice.Best)
		require.True(t, advice.Score.Proved(), g)
		end, err := p.After(g.Rules, advice.Score.Line)
		require.NoError(t, err, g)
		require.Equal(t, []int{cards, cards}, []int{advice.Score.Cards, end.CardsUp()}, "after %v\n%v", played, g)
		if len(advice.Score.Line) == 0 {
			return
		}
		played = append(played, advice.Score.Line[0])
		p, _ = p.Play(g.Rules, advice.Score.Line[0])
	}
}

func lostScore(t *testing.T, s *solver.Solver, g referee.Game) (cards int, lost bool) {
	t.Helper()
	score, err := s.Score(t.Context(), g.Position, g.Rules)
	require.NoError(t, err, g)
	return score.Cards, score.Verdict == solver.Unwinnable
}

func TestHintsReachTheBestScoreOfALostDeal(t *testing.T) {
	for _, r := range []engine.Rules{{Draw: 3}, {Draw: 3, WorryBack: true}, {Draw: 1}, {Draw: 1, Passes: 1}, {Draw: 3, Passes: 2}} {
		s := oneWorker()
		for seed, followed := 1, 0; followed < sample(4); seed++ {
			g := referee.Deal(seed, r)
			if cards, lost := lostScore(t, s, g); lost {
				followToScore(t, s, g, cards)
				followed++
			}
		}
	}
}

// Following the first move of the solver's own line would circle in these.
func TestHintsDoNotCircleOnTheWayToAScore(t *testing.T) {
	for _, g := range []referee.Game{referee.Deal(398, drawThree), referee.Deal(898, engine.Rules{Draw: 3, WorryBack: true})} {
		cards, _ := lostScore(t, oneWorker(), g)
		followToScore(t, oneWorker(), g, cards)
	}
}

// No irreversible move is left here, yet 8♥ can come back to take 7♣, and let two diamonds up.
func TestAHintTakesTheFewestReversibleMovesToAScore(t *testing.T) {
	r := engine.Rules{Draw: 3, WorryBack: true}
	p, err := notation.Parse([]byte(`Foundations: 5C 7D 8H 7S
		Stock:
		TS 9D
		9S 8D 7C
		9C
		<6C> <8C> <TC> <JC> <KC> <8S> <JS> <KS> QC
		<9H> <TH> <JH> <QH> <KH> <TD> <JD> <QD> <KD> QS
		-
		-`))
	require.NoError(t, err)
	followToScore(t, oneWorker(), referee.Game{Position: p, Rules: r}, p.CardsUp()+1)

	roundabout := path{{Card: p.Columns[1].At(1), From: 2, To: 3}}
	line, err := lineToFollow(t.Context(), scorer{oneWorker(), p.CardsUp() + 1}, p, r, roundabout)
	require.NoError(t, err)
	assert.Equal(t, "[8H:F-3 7C:2-3 8D:2-F 9D:1-F]", fmt.Sprint(line))
}

// Small games are where cards must often come back for the score.
func TestHintsReachTheBestScoreOfASmallGame(t *testing.T) {
	s, roll, worried := oneWorker(), referee.Seeded(1), 0
	for games := 0; games < sample(2000); {
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 14, 20, 24))
		cards, lost := lostScore(t, s, g)
		if !lost {
			continue
		}
		plain, _ := lostScore(t, s, referee.Game{Position: g.Position, Rules: withoutWorryBack(g.Rules)})
		games++
		if plain < cards {
			worried++
		} else if games%10 > 0 {
			continue
		}
		followToScore(t, s, g, cards)
	}
	assert.Greater(t, worried, sample(2000)/200)
}

func TestOnlyALostGameWhoseCardsAreKnownHasAScore(t *testing.T) {
	advice, err := WholeDraws.Hint(t.Context(), oneWorker(), dealOf(t, 2), drawThree, 1)
	require.NoError(t, err)
	assert.Nil(t, advice.Score)
}
