package analysis

import (
	"context"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
)

func TestReviewFindsTheMoveThatLost(t *testing.T) {
	inEveryGame(t, func(t *testing.T, r engine.Rules) {
		s, random, mistakes := solver.New(solver.Options{Workers: 1, MaxNodes: 50_000}), rand.New(rand.NewPCG(1, 1)), 0
		verdictAfter := func(p engine.Position, moves ...engine.Move) solver.Verdict {
			p, err := p.After(r, moves)
			require.NoError(t, err)
			result, err := s.Solve(t.Context(), p, r)
			require.NoError(t, err)
			return result.Verdict
		}
		for p := range quickWins(t, r, 60) {
			played := playAtRandom(p, r, random)
			review, err := ReviewGame(t.Context(), s, p, r, played)
			require.NoError(t, err)
			if review.Better == nil {
				assert.True(t, review.Kept == len(played) || review.Reason == solver.OutOfNodes, "%+v", review)
				continue
			}
			assert.Equal(t, solver.Unwinnable, verdictAfter(p, played[:review.Lost]...))
			assert.NotEqual(t, solver.Unwinnable, verdictAfter(p, append(played[:review.Lost-1], *review.Better)...))
			mistakes++
			if mistakes == sample(2) {
				return
			}
		}
		assert.Positive(t, mistakes)
	})
}

func playAtRandom(p engine.Position, r engine.Rules, random *rand.Rand) (played []engine.Move) {
	for moves := p.Moves(r); len(moves) > 0 && len(played) < 80; moves = p.Moves(r) {
		m := moves[random.IntN(len(moves))]
		p, _ = p.Play(r, m)
		played = append(played, m)
	}
	return played
}

func TestLooserRulesAreTriedOnce(t *testing.T) {
	assert.Equal(t, everyGame[1:4], looser(drawThree))
	assert.Equal(t, everyGame[3:4], looser(everyGame[2]))
	assert.Empty(t, looser(everyGame[3]))
	assert.Contains(t, looser(engine.Rules{Draw: 3, Passes: 3}), drawThree)
}

func TestExplainRefusesBadInputAndCancellation(t *testing.T) {
	_, err := Explain(t.Context(), oneWorker(), engine.Position{}, drawThree)
	require.ErrorContains(t, err, "missing")
	require.ErrorContains(t, WriteCNF(io.Discard, dealOf(t, 1), engine.Rules{}), "draw must be")
	_, err = ReviewGame(t.Context(), oneWorker(), dealOf(t, 1), drawThree, []engine.Move{{}})
	require.ErrorContains(t, err, "move 1")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Explain(ctx, oneWorker(), dealOf(t, 1), drawThree)
	require.ErrorIs(t, err, context.Canceled)
}
