package player

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/sight"
)

var drawThree = engine.Rules{Draw: 3}

// afterDraws is the view of a deal in which the player has only drawn.
func afterDraws(t *testing.T, seed int, r engine.Rules, draws int) *sight.View {
	t.Helper()
	d, err := dealer.New(referee.Deal(seed, r).Position, r, false)
	require.NoError(t, err)
	require.NoError(t, d.Play(slices.Repeat([]engine.Move{engine.Draw()}, draws)...))
	return new(d.View())
}

func viewOf(t *testing.T, board string) *sight.View {
	t.Helper()
	p, err := notation.Reader{Rules: drawThree, Unseen: true}.Position(strings.NewReader(board))
	require.NoError(t, err)
	v, err := sight.NewView(p, drawThree)
	require.NoError(t, err)
	return &v
}

func decide(t *testing.T, p *Player, v *sight.View) Decision {
	t.Helper()
	d, err := p.Decide(t.Context(), v)
	require.NoError(t, err)
	return d
}

// This is the decision that docs/player.md works through. Run it with -v for the figures there.
func TestOfTwoPlansThePlayerMayTakeTheOneWithFewerWinsThatItExpectsToFinish(t *testing.T) {
	p := &Player{Effort: Full}
	d := decide(t, p, afterDraws(t, 94, drawThree, 8))
	var plans [][]engine.Move
	for _, c := range d.Candidates {
		moves, err := p.lister.Moves(c.plan)
		require.NoError(t, err)
		plans = append(plans, moves)
		t.Logf("%v: guessed %.2f, won %d of %d, winnable %.3f; guessed %.3f, then %.3f; chance %.3f",
			moves, c.Guesses[hunch.Winnable], c.Wins.count(), len(c.Wins), c.winnable(), c.guessed, c.winIfWinnable, c.chance())
	}
	require.Equal(t, "[[TC:7-4] [JD:4-1] [TS:6-4]]", fmt.Sprint(plans))
	assert.Equal(t, plans[0], d.Moves)

	chosen, second, worst := d.Candidates[0], d.Candidates[1], d.Candidates[2]
	assert.Less(t, chosen.winnable(), second.winnable())
	assert.Greater(t, chosen.lookedAhead, second.lookedAhead)
	assert.Less(t, len(worst.Wins), len(chosen.Wins)/4, "a plan that is far behind is dropped early")
}

// The referee searches the layouts on the plain rules, so this does not rest on the player's own probes.
func TestTheChosenPlanLeavesNearlyTheMostLayoutsWinnable(t *testing.T) {
	roll, p := referee.Seeded(1), &Player{Effort: Full}
	var byChosen, byBest, byWorst int
	for byBest-byWorst < 40 {
		g := referee.Small(roll, engine.Rules{Draw: 3, Passes: 2}, 14)
		g.Position.TurnOvers = 1 // so that the talon has been seen
		d, err := dealer.New(g.Position, g.Rules, false)
		require.NoError(t, err)
		v := d.View()
		decision := decide(t, p, &v)
		if len(decision.Candidates) < 2 {
			continue
		}
		wins := make([]int, len(decision.Candidates))
		for i, c := range decision.Candidates {
			moves, err := p.lister.Moves(c.plan)
			require.NoError(t, err)
			for layout := range new(v.After(moves)).Samples(6) {
				if win, _ := (referee.Game{Position: *layout, Rules: g.Rules}).Search(2000); win != nil {
					wins[i]++
				}
			}
		}
		byChosen, byBest, byWorst = byChosen+wins[0], byBest+slices.Max(wins), byWorst+slices.Min(wins)
	}
	assert.Less(t, byBest-byChosen, (byBest-byWorst)/4)
}

func TestEarlierDecisionsLeaveNoTrace(t *testing.T) {
	used := &Player{Effort: Full}
	for seed, r := range []engine.Rules{drawThree, {Draw: 3, Passes: 3}, {Draw: 4, WorryBack: true}, drawThree} {
		v := afterDraws(t, seed+1, r, 8)
		got, want := decide(t, used, v), decide(t, &Player{Effort: Full}, v)
		require.NotEmpty(t, want.Moves)
		require.Equal(t, want.Moves, got.Moves)
		require.Len(t, got.Candidates, len(want.Candidates))
		for i, c := range want.Candidates {
			assert.True(t, slices.Equal(c.Wins, got.Candidates[i].Wins))
			assert.Zero(t, c.Payoff-got.Candidates[i].Payoff)
		}
	}
}

func TestTheBlindPassCorrectsItsGuessesOnlyIfATurnOverIsLeft(t *testing.T) {
	for passes, layouts := range map[int]int{1: 0, 3: Full.BlindLayouts} {
		d := decide(t, &Player{Effort: Full}, afterDraws(t, 2, engine.Rules{Draw: 3, Passes: passes}, 0))
		assert.True(t, d.Blind)
		require.Greater(t, len(d.Candidates), 1)
		assert.Len(t, d.Candidates[0].Wins, layouts)
		assert.GreaterOrEqual(t, d.Candidates[0].Payoff, d.Candidates[1].Payoff)
	}
}

// Probes alone find under half of these wins, and a chance that rested on them would be as far out.
func TestTrialsFindMostWinsWithOneTurnOverLeft(t *testing.T) {
	p, s := &Player{Effort: Full}, solver.New(solver.Options{Workers: 1})
	found, winnable := 0, 0
	for seed := range 60 {
		const layouts = 16
		v := afterDraws(t, seed, engine.Rules{Draw: 3, Passes: 3}, 9)
		e, err := p.Estimate(t.Context(), v, layouts)
		require.NoError(t, err)
		found += e.wins.count()
		for layout := range v.Samples(layouts) {
			result, err := s.Solve(t.Context(), *layout, v.Rules)
			require.NoError(t, err)
			winnable += packed.OneIf(result.Verdict == solver.Winnable)
		}
	}
	assert.LessOrEqual(t, found, winnable)
	assert.Greater(t, found, winnable*2/3)
}

func TestAnEndedContextStillGetsAPlan(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	d, err := (&Player{Effort: Full}).Decide(ended, afterDraws(t, 2, drawThree, 8))
	require.NoError(t, err)
	assert.NotEmpty(t, d.Moves)
	assert.LessOrEqual(t, len(d.Candidates[0].Wins), 3*Full.Round)
}

func TestAnEstimateCountsTheLayoutsThatCanBeWon(t *testing.T) {
	estimate := func(columns string) Estimate {
		e, err := (&Player{Effort: Full}).Estimate(t.Context(), viewOf(t, "Foundations: KC KD KS TH\nStock:\n"+columns), 400)
		require.NoError(t, err)
		return e
	}
	gamble := estimate("<??> ??\nKH\n-\n-\n-\n-\n-") // J♥ on Q♥ wins, and Q♥ on J♥ has nowhere to go
	sure := estimate("??\n??\nKH\n-\n-\n-\n-")
	assert.InDelta(t, 0.5, gamble.wins.Share(), 1e-9)
	assert.InDelta(t, 1, sure.wins.Share(), 1e-9)
	assert.LessOrEqual(t, gamble.Chance, 0.5)
	assert.True(t, sure.Beats(gamble))
	assert.False(t, gamble.Beats(sure))
}

func TestAnEstimateOnOtherLayoutsAgreesWithTheDecision(t *testing.T) {
	p, v := &Player{Effort: Full}, afterDraws(t, 2, drawThree, 8)
	d := decide(t, p, v)
	chosen := *d.Candidates[0]
	e, err := p.Estimate(t.Context(), new(v.After(d.Moves)), len(chosen.Wins))
	require.NoError(t, err)
	assert.NotEqual(t, chosen.Wins, e.wins)
	assert.InDelta(t, chosen.chance(), e.Chance, 0.08)
}

func TestAGapWithinTheNoiseBeatsNothing(t *testing.T) {
	better, worse := Wins{true, true, true, false}, Wins{true, false, false, true}
	assert.False(t, NewEstimate(better, 1).Beats(NewEstimate(worse, 1)))
	assert.True(t, NewEstimate(slices.Repeat(better, 100), 1).Beats(NewEstimate(slices.Repeat(worse, 100), 1)))
}
