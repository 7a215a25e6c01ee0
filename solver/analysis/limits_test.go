package analysis

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
)

// ownMistakes is how many a review finds in the game that the player itself played.
func ownMistakes(tb testing.TB, seed int, r engine.Rules) (mistakes int) {
	tb.Helper()
	p := dealOf(tb, seed)
	review, err := WholeDraws.ReviewFairly(tb.Context(), oneWorker(), p, r, nil, fairly(tb, p, r))
	require.NoError(tb, err)
	for _, d := range review.Decisions {
		if d.Better != nil {
			mistakes++
		}
	}
	return mistakes
}

func TestAReviewFindsNoMistakeInThePlayersOwnGameUnderALimit(t *testing.T) {
	t.Parallel()
	for seed, r := range []engine.Rules{{Draw: 3, Passes: 2}, {Draw: 1, Passes: 1}, {Draw: 3, Passes: 2, FaceUp: true}} {
		assert.Zero(t, ownMistakes(t, seed+2, r), r)
	}
}

func TestAChanceIsGivenOnlyWhereItIsKnownToBeTrue(t *testing.T) {
	t.Parallel()
	for r, isGiven := range map[engine.Rules]bool{
		{Draw: 1, Passes: 2}: true, {Draw: 3, Passes: 2}: true, {Draw: 5, Passes: 50}: true,
		{Draw: 2, Passes: 2}: false, {Draw: 5, Passes: 3}: false,
	} {
		p := dealOf(t, 2)
		seen, err := Seen(p, r, nil)
		require.NoError(t, err)
		plan, err := WholeDraws.Advise(t.Context(), oneWorker(), seen, r)
		require.NoError(t, err)
		review, err := WholeDraws.ReviewFairly(t.Context(), oneWorker(), p, r, nil, []engine.Move{engine.Draw()})
		require.NoError(t, err)

		require.NotEmpty(t, plan.Moves)
		d := review.Decisions[0]
		last := plan.Options[len(plan.Options)-1]
		for _, chance := range []float64{plan.Chance, last.Chance, review.Chance, d.Chance, d.Cost, d.Luck} {
			assert.Equal(t, isGiven, !math.IsNaN(chance), r)
		}
	}
}

func TestMorePassesNeverLowerTheFirstChanceByMuch(t *testing.T) {
	t.Parallel()
	for _, draw := range []int{1, 3} {
		var means []float64
		for _, passes := range []int{1, 2, 3, 4, 6, 10} {
			const deals = 8
			mean, r := 0.0, engine.Rules{Draw: draw, Passes: passes}
			for seed := range deals {
				view := dealerOf(t, dealOf(t, seed), r, WholeDraws).View()
				estimate, err := newFairPlayer(t.Context(), oneWorker()).estimate(view.After([]engine.Move{engine.Draw()}), 1)
				require.NoError(t, err)
				mean += estimate.Chance / deals
			}
			means = append(means, mean)
			assert.Greater(t, mean, slices.Max(means)-0.02, "%v: %.2f", r, means)
		}
	}
}
