package analysis

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/referee"
)

func TestDrawingThroughShowsEveryCardThatCanComeToTheTop(t *testing.T) {
	roll := referee.Seeded(1)
	for range sample(400) {
		g, _ := referee.Deal(roll(100), referee.AnyRules(roll)).Wander(roll, roll(40))
		var want, got []engine.Card
		for p, draws := g.Position, 0; draws <= 3*engine.StockSize; draws++ {
			if !slices.Contains(want, p.Waste.Top()) {
				want = append(want, p.Waste.Top())
			}
			_ = p.Apply(g.Rules, engine.Draw())
		}
		p := g.Position
		for draws := range drawThrough(&p, g.Rules) {
			require.Len(t, got, draws)
			got = append(got, p.Waste.Top())
		}
		require.Equal(t, want, got, g)
	}
}

func TestAWinCanBeFollowedOnceItHasBeenBegun(t *testing.T) {
	for p, win := range quickWins(t, drawThree, 3) {
		for _, m := range win[:10] {
			require.NoError(t, p.Apply(drawThree, m))
			require.True(t, follow(p, drawThree, win), "after %v", m)
		}
		require.False(t, follow(p, drawThree, win[:len(win)-1]))
	}
}

// The promise that hints never circle rests on this.
func TestNoPositionComesBackAfterAnIrreversibleMove(t *testing.T) {
	inEveryGame(t, func(t *testing.T, r engine.Rules) {
		luck := rand.New(rand.NewPCG(3, 4))
		for seed := range sample(20) {
			p, count := dealOf(t, seed).Under(r), 0
			countAt := map[engine.Position]int{p: 0}
			for turn := 0; turn < 300 && len(p.Moves(r)) > 0; turn++ {
				moves := p.Moves(r)
				m := moves[luck.IntN(len(moves))]
				if isIrreversible(&p, r, m) {
					count++
				}
				require.NoError(t, p.Apply(r, m))
				if before, seen := countAt[p]; seen {
					require.Equal(t, before, count)
				}
				countAt[p] = count
			}
		}
	})
}
