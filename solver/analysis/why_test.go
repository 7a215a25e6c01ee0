package analysis

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/player"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/sight"
)

// requireJustified holds a plan's options and its reason to what they claim.
func requireJustified(t *testing.T, plan Plan, v sight.View) {
	t.Helper()
	game := referee.Game{Position: v.Position, Rules: v.Rules}
	require.Equal(t, Option{Moves: plan.Moves, Chance: plan.Chance}, plan.Options[0], game)
	for i, o := range plan.Options {
		legal, _ := v.UntilShown(o.Moves)
		require.Equal(t, o.Moves, legal, game)
		isSame := func(earlier Option) bool { return v.After(earlier.Moves).Position == v.After(o.Moves).Position }
		require.False(t, slices.ContainsFunc(plan.Options[:i], isSame), game)
	}
	why, last := plan.Why, plan.Moves[len(plan.Moves)-1]
	switch why.Ground {
	case NoPlan, Hurried:
		require.Fail(t, "no reason", game)
	case KnownWin:
		require.NoError(t, engine.Verify(v.Laid(v.Unseen), v.Rules, plan.Moves), game)
	case FreeDraw:
		require.True(t, last.IsDraw() && v.WithoutIdleLimit().Rules.Passes == 0, game)
	case SafeRaise:
		require.Equal(t, engine.Foundation, last.To, game)
	case NoOtherPlan:
		require.Len(t, plan.Options, 1, game)
	case KeepsMoreWins:
		require.Greater(t, why.Won, why.RivalWon, game)
	case FinishesMore, LearnedBetter:
		require.Greater(t, plan.Chance, why.Rival.Chance, game)
	case MoreCards:
		require.Positive(t, v.Rules.Passes, game)
	}
}

func TestEveryHintHasDifferentLegalOptionsAndATrueReason(t *testing.T) {
	t.Parallel()
	games := slices.Concat(vegas, []engine.Rules{{Draw: 3, Passes: 2, FaceUp: true, WorryBack: true}, drawThree})
	grounds := map[Ground]bool{}
	for _, r := range games[:min(len(games), 1+sample(4))] {
		for d, goesOn := dealerOf(t, dealOf(t, 2), r, WholeDraws), true; goesOn; {
			view := d.View()
			plan, err := Advise(t.Context(), oneWorker(), view.Position, r)
			require.NoError(t, err)
			if goesOn = plan.shows; len(plan.Moves) > 0 {
				requireJustified(t, plan, view)
			}
			grounds[plan.Why.Ground] = true
			require.NoError(t, d.Play(plan.Moves...))
		}
	}
	assert.Greater(t, len(grounds), 3)
}

func TestTheTemptingMoveIsAnOptionAndTheRival(t *testing.T) {
	view := viewOf(t, needsAHop)
	plan, err := Advise(t.Context(), oneWorker(), view.Position, drawThree)
	require.NoError(t, err)
	requireJustified(t, plan, view)
	tempting, _ := temptingMove(&view)
	assert.Equal(t, "7S:W-6", tempting.String())
	assert.Equal(t, tempting, plan.Why.Rival.Moves[0])
	assert.Equal(t, KeepsMoreWins, plan.Why.Ground)
}

func TestAComparisonNamesWhatMakesTheGap(t *testing.T) {
	estimate := func(won int, winIfWinnable, scoreIfLost float64) player.Estimate {
		wins := slices.Concat(slices.Repeat(player.Wins{true}, won), make(player.Wins, 100-won))
		e := player.NewEstimate(wins, winIfWinnable)
		e.ScoreIfLost = scoreIfLost
		return e
	}
	for want, c := range map[Ground]struct {
		chosen, rival player.Estimate
		passes        int
	}{
		KeepsMoreWins: {estimate(60, 0.8, 0), estimate(40, 0.78, 0), 0},
		FinishesMore:  {estimate(60, 0.8, 0), estimate(59, 0.6, 0), 0},
		CloseCall:     {estimate(60, 0.8, 0.3), estimate(61, 0.8, 0.1), 0},
		MoreCards:     {estimate(60, 0.8, 0.3), estimate(61, 0.8, 0.1), 3},
		SecondLook:    {estimate(50, 0.8, 0), estimate(60, 0.8, 0), 0},
		LearnedBetter: {player.Estimate{Chance: 0.3, Blind: true}, player.Estimate{Chance: 0.2, Blind: true}, 3},
	} {
		var why Why
		why.compare(c.chosen, c.rival, engine.Rules{Draw: 3, Passes: c.passes})
		assert.Equal(t, want, why.Ground)
	}
}
