package analysis

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

func shortened(tb testing.TB, p engine.Position, r engine.Rules, win []engine.Move) []engine.Move {
	tb.Helper()
	short, err := Shorten(tb.Context(), p, r, win)
	require.NoError(tb, err)
	require.NoError(tb, engine.Verify(p, r, short))
	require.LessOrEqual(tb, len(short), len(win))
	return short
}

func TestShortWinsAverageUnder105Moves(t *testing.T) {
	const deals = 50
	total := 0
	for p, win := range quickWins(t, drawThree, deals) {
		total += len(shortened(t, p, drawThree, win))
	}
	assert.Less(t, total, 105*deals)
}

func TestWinsThatNeedWorryBackAverageUnder123Moves(t *testing.T) {
	r, seeds := engine.Rules{Draw: 1, WorryBack: true}, []int{703766, 706934, 711829, 712648}
	total := 0
	for _, seed := range seeds {
		p := dealOf(t, seed)
		result, err := oneWorker().Solve(t.Context(), p, r)
		require.NoError(t, err)
		total += len(shortened(t, p, r, result.Moves))
	}
	assert.Less(t, total, 123*len(seeds))
}

func TestAShortWinHasNoMoveOrPairOfMovesToSpare(t *testing.T) {
	deals := 5
	if testing.Short() {
		deals = 2
	}
	inEveryGame(t, func(t *testing.T, r engine.Rules) {
		for p, win := range quickWins(t, r, deals) {
			short := shortened(t, p, r, win)
			require.Equal(t, short, shortened(t, p, r, win), "the same each time")
			for i, first := range short {
				without := slices.Delete(slices.Clone(short), i, i+1)
				require.Error(t, engine.Verify(p, r, without))
				if j := slices.IndexFunc(without[i:], func(m engine.Move) bool { return m.Card == first.Card }); j >= 0 {
					require.Error(t, engine.Verify(p, r, slices.Delete(without, i+j, i+j+1)))
				}
			}
		}
	})
}

// padded puts a move and its undoing into a win wherever the rules allow.
func padded(p engine.Position, r engine.Rules, win []engine.Move) (long []engine.Move) {
	for _, next := range win {
		for _, there := range p.Moves(r) {
			detour := []engine.Move{there, {Card: there.Card, From: there.To, To: there.From}}
			if back, err := p.After(r, detour); err == nil && back == p {
				long = append(long, detour...)
			}
		}
		long = append(long, next)
		p, _ = p.Play(r, next)
	}
	return long
}

func TestShortenRemovesHopsAndCardsSentUpAndBack(t *testing.T) {
	r := engine.Rules{Draw: 3, WorryBack: true}
	for p, win := range quickWins(t, r, 3) {
		short := shortened(t, p, r, win)
		long := padded(p, r, short)
		require.Greater(t, len(long), len(short)+50)
		assert.LessOrEqual(t, len(shortened(t, p, r, long)), len(short)+3)
	}
}

func TestShortenStopsWithItsContext(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for p, win := range quickWins(t, drawThree, 3) {
		line, err := Shorten(ended, p, drawThree, win)
		require.NoError(t, err)
		assert.Equal(t, win, line)
	}
}

func TestShortenRefusesMovesThatDoNotWin(t *testing.T) {
	_, err := Shorten(t.Context(), dealOf(t, 2), drawThree, []engine.Move{engine.Draw()})
	require.ErrorIs(t, err, engine.ErrNotWon)
}

func TestScoringLinesAreWithinAFewPercentOfTheFewestMoves(t *testing.T) {
	t.Parallel()
	roll, trimmed, short, fewest := referee.Seeded(5), 0, 0, 0
	for fewest < sample(1500) {
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 16, 22, 28))
		score, err := oneWorker().Score(t.Context(), g.Position, g.Rules)
		if err != nil || score.Verdict == solver.Winnable {
			continue // it is too large to pack, or has no score to test
		}
		shorter, err := ShortenScore(t.Context(), g.Position, g.Rules, score)
		require.NoError(t, err, g)
		require.LessOrEqual(t, len(shorter.Line), len(score.Line), g)
		if _, moves, finished := g.BestScore(2000); finished {
			trimmed, short, fewest = trimmed+len(score.Line), short+len(shorter.Line), fewest+moves
		}
	}
	t.Log(trimmed, "moves when trimmed,", short, "when shortened, and", fewest, "at the fewest")
	assert.LessOrEqual(t, short, fewest*102/100)
}

func TestShorteningBeatsTrimmingOnWholeDeals(t *testing.T) {
	t.Parallel()
	trimmed, short := 0, 0
	for seed := range 60 {
		score, err := oneWorker().Score(t.Context(), dealOf(t, seed), drawThree)
		require.NoError(t, err)
		if score.Verdict == solver.Unwinnable {
			shorter, err := ShortenScore(t.Context(), dealOf(t, seed), drawThree, score)
			require.NoError(t, err)
			trimmed, short = trimmed+len(score.Line), short+len(shorter.Line)
		}
	}
	assert.Less(t, short, trimmed*95/100)
}
