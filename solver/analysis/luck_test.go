package analysis

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/referee"
)

func reviewed(t *testing.T, p engine.Position, moves []engine.Move) FairReview {
	t.Helper()
	review, err := ReviewFairly(t.Context(), oneWorker(), p, drawThree, nil, moves)
	require.NoError(t, err)
	played, chance := 0, review.Decisions[0].Chance
	for _, d := range review.Decisions {
		require.Equal(t, played, d.After)
		require.InDelta(t, chance, d.Chance, 1e-9)
		require.Equal(t, d.Cost > 0, d.Better != nil)
		played, chance = d.Until, d.Chance-d.Cost+d.Luck
	}
	require.Len(t, moves, played)
	require.InDelta(t, review.Chance, chance, 1e-9)
	return review
}

func TestAWinnableDealThatThePlayerLosesWasLostByLuck(t *testing.T) {
	t.Parallel()
	for p := range quickWins(t, drawThree, 50) {
		moves := fairly(t, p, drawThree)
		if engine.Verify(p, drawThree, moves) == nil {
			continue
		}
		review := reviewed(t, p, moves)
		for _, d := range review.Decisions {
			assert.Zero(t, d.Cost)
		}
		assert.Less(t, review.Chance, 0.01)
		return
	}
	require.Fail(t, "the player lost no deal")
}

func TestAPlanThatWasPlainlyWorseIsAMistakeHoweverItTurnsOut(t *testing.T) {
	view := viewOf(t, needsAHop)
	moves, err := notation.Reader{Rules: drawThree}.Moves(strings.NewReader("7S:W-6 6C:2-7 7D:2-F 7H:7-2"), view.Position)
	require.NoError(t, err)
	var costs []float64
	for layout := range view.Samples(3) {
		first := reviewed(t, *layout, moves).Decisions[0]
		assert.NotEmpty(t, first.Better)
		costs = append(costs, first.Cost)
	}
	assert.Greater(t, costs[0], 0.1)
	assert.Equal(t, []float64{costs[0], costs[0], costs[0]}, costs)
}

func TestAMistakeIsTheMoveThatDidTheHarm(t *testing.T) {
	view := viewOf(t, needsAHop)
	moves, err := notation.Reader{Rules: drawThree}.Moves(strings.NewReader("draw draw 7S:W-6 6C:2-7 7D:2-F 7H:7-2"), view.Position)
	require.NoError(t, err)
	first := reviewed(t, view.Laid(view.Unseen), moves).Decisions[0]
	assert.Equal(t, 2, first.Mistake.After, "the draws bring the same card back")
	assert.Equal(t, first.Better, first.Mistake.Instead)
	assert.False(t, first.Mistake.LostWin)
}

func TestAReviewNamesTheMoveThatLostAWonGameInFullSight(t *testing.T) {
	t.Parallel()
	r := engine.Rules{Draw: 3, FaceUp: true}
	look := path(slices.Repeat([]engine.Move{engine.Draw()}, engine.StockSize/r.Draw))
	for p := range quickWins(t, r, 50) {
		seen, _ := p.After(r, look)
		_, moves := referee.Game{Position: seen, Rules: r}.Wander(referee.Seeded(1), 60)
		moves = look.then(moves...)
		truth, err := ReviewGame(t.Context(), oneWorker(), p, r, moves)
		require.NoError(t, err)
		if truth.Better == nil {
			continue
		}
		review, err := ReviewFairly(t.Context(), oneWorker(), p, r, look, moves[len(look):])
		require.NoError(t, err)
		costly := slices.DeleteFunc(review.Decisions, func(d Decision) bool { return d.Cost == 0 })
		require.Len(t, costly, 1)
		assert.True(t, costly[0].Mistake.LostWin)
		assert.Equal(t, truth.Kept, len(look)+costly[0].Mistake.After)
		return
	}
	require.Fail(t, "no game was thrown away")
}

func TestAFairReviewDoesNotPeek(t *testing.T) {
	t.Parallel()
	roll, p := referee.Seeded(6), dealOf(t, 2)
	_, moves := referee.Game{Position: p, Rules: drawThree}.Wander(roll, 4+sample(8))
	assert.Equal(t, reviewed(t, p, moves), reviewed(t, rearranged(roll, p, seenBy(p, drawThree, moves)), moves))
}
