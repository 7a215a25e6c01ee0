package analysis

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
)

// cardMovesByTrial finds the open card moves by drawing through the stock under the plain rules.
func cardMovesByTrial(p engine.Position, r engine.Rules) (line []cardMove) {
	for draws := range 2 * engine.StockSize {
		for _, m := range p.Moves(r) {
			isNew := !slices.ContainsFunc(line, func(s cardMove) bool { return s.Move == m })
			if isNew && !m.IsDraw() && m.From != engine.Foundation {
				line = append(line, cardMove{m, draws})
			}
		}
		p, _ = p.Play(r, engine.Draw())
	}
	return line
}

func TestOpenMovesAreThoseOfThePlainRules(t *testing.T) {
	inEveryGame(t, func(t *testing.T, r engine.Rules) {
		luck := rand.New(rand.NewPCG(1, 2))
		for seed := range 5 {
			p := dealOf(t, seed).Under(r)
			for turn := 0; turn < 150 && len(p.Moves(r)) > 0; turn++ {
				require.ElementsMatch(t, cardMovesByTrial(p, r), slices.Collect(openMoves(&p, r)))
				moves := p.Moves(r)
				require.NoError(t, p.Apply(r, moves[luck.IntN(len(moves))]))
			}
		}
	})
}

// The promise that hints never circle rests on this.
func TestNoPositionComesBackAfterProgress(t *testing.T) {
	inEveryGame(t, func(t *testing.T, r engine.Rules) {
		luck := rand.New(rand.NewPCG(3, 4))
		for seed := range 20 {
			p, progress := dealOf(t, seed).Under(r), 0
			progressAt := map[engine.Position]int{p: 0}
			for turn := 0; turn < 300 && len(p.Moves(r)) > 0; turn++ {
				moves := p.Moves(r)
				m := moves[luck.IntN(len(moves))]
				if makesProgress(&p, r, m) {
					progress++
				}
				require.NoError(t, p.Apply(r, m))
				if before, seen := progressAt[p]; seen {
					require.Equal(t, before, progress)
				}
				progressAt[p] = progress
			}
		}
	})
}
