package analysis

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
)

func TestHintGivesEveryMoveItsVerdict(t *testing.T) {
	s, seen := oneWorker(), map[solver.Verdict]bool{}
	for seed := range 12 {
		p := dealOf(t, seed)
		advice, err := WholeDraws.Hint(t.Context(), s, p, drawThree, 0)
		require.NoError(t, err)
		require.Equal(t, advice.Verdict() == solver.Winnable, advice.Best != nil)
		require.Len(t, advice.Moves, len(p.Moves(drawThree)))
		for _, outlook := range advice.Moves {
			next, err := p.Play(drawThree, outlook.Move)
			require.NoError(t, err)
			result, err := s.Solve(t.Context(), next, drawThree)
			require.NoError(t, err)
			require.Equal(t, result.Verdict, outlook.Verdict())
			seen[result.Verdict] = true
		}
	}
	assert.Len(t, seen, 2)
}

func TestHintClaimsNothingPastALimit(t *testing.T) {
	advice, err := WholeDraws.Hint(t.Context(), solver.New(solver.Options{MaxNodes: 1}), dealOf(t, 2), drawThree, 0)
	require.NoError(t, err)
	assert.Equal(t, Tally{Unknown: 1, Reason: solver.OutOfNodes}, advice.Tally)
	assert.Nil(t, advice.Best)

	late, release := context.WithTimeout(t.Context(), 0)
	defer release()
	advice, err = WholeDraws.Hint(late, oneWorker(), dealOf(t, 2), drawThree, 0)
	require.NoError(t, err)
	assert.Equal(t, Tally{Unknown: 1, Reason: solver.OutOfTime}, advice.Tally)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = WholeDraws.Hint(ctx, oneWorker(), dealOf(t, 2), drawThree, 0)
	require.ErrorIs(t, err, context.Canceled)
}

// asSeen hides the face-down cards.
func asSeen(p engine.Position) engine.Position {
	for i := range p.Columns {
		cards := p.Columns[i].Cards()
		clear(cards[:p.Columns[i].FaceDown])
		p.Columns[i].Pile = engine.NewPile(cards...)
	}
	return p
}

func TestHintJudgesEveryMoveOnTheSameSamples(t *testing.T) {
	const samples = 10
	p := asSeen(dealOf(t, 2))
	advice, err := WholeDraws.Hint(t.Context(), oneWorker(), p, drawThree, samples)
	require.NoError(t, err)
	again, err := WholeDraws.Hint(t.Context(), oneWorker(), p, drawThree, samples)
	require.NoError(t, err)
	assert.Equal(t, advice, again)
	assert.Equal(t, samples, advice.Samples)
	for _, outlook := range advice.Moves {
		assert.Equal(t, samples, outlook.Winnable+outlook.Unwinnable)
		assert.LessOrEqual(t, outlook.Winnable, advice.Winnable)
	}
	assert.Equal(t, advice.Tally, advice.Moves[len(advice.Moves)-1].Tally, "the first draw of a deal costs nothing")
}
