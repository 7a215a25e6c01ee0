package shortest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/referee"
)

// TestSoakAgainstBreadthFirstSearch guards every cut and bound at once, since the referee has none of them.
func TestSoakAgainstBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	wanted, compared, tooLarge := sample(1000, 1), 0, 0
	for g, win := range smallWins(t, 1, 10, 12, 14, 16, 18) {
		// The referee goes first: of the games that are too large for it, a rare one takes the proof hours.
		shortest, finished := g.Shorter(len(win), 3000)
		if !finished {
			tooLarge++
			continue
		}
		if shortest == nil {
			shortest = win
		}
		require.Len(t, proved(t, g, win), len(shortest), g)
		compared++
		if compared == wanted {
			break
		}
	}
	t.Logf("%d compared; %d more too large for the referee", compared, tooLarge)
	require.Less(t, tooLarge, compared/10)
}

func requireBoundsAlong(t *testing.T, g referee.Game, win []engine.Move) {
	t.Helper()
	for i, m := range win {
		root, _ := beamOf(t, g).game.root()
		require.LessOrEqual(t, int(root.atLeast), len(win)-i, g)
		require.NoError(t, g.Position.Apply(g.Rules, m))
	}
}

func TestSoakNoBoundExceedsTheMovesLeftAlongAWin(t *testing.T) {
	t.Parallel()
	left, roll := sample(50, 50), referee.Seeded(*soakSeed)
	for g, win := range smallWins(t, 3, 16, 24, 32) {
		g.Position = g.Position.Under(g.Rules)
		requireBoundsAlong(t, g, proved(t, g, win))
		requireBoundsAlong(t, g, g.OddWin(roll, 2, func(g referee.Game) []engine.Move { return someWin(t, g) }))
		left--
		if left == 0 {
			break
		}
	}
	for seed := range sample(20, 200) {
		g := referee.Deal(1+seed, referee.AnyRules(roll))
		g.Position = g.Position.Under(g.Rules)
		requireBoundsAlong(t, g, someWin(t, g))
	}
}

func TestANarrowBeamClaimsNoMoreThanIsTrue(t *testing.T) {
	t.Parallel()
	positions := sample(100, 1000)
	left, fellShort := positions, 0
	for g, win := range smallWins(t, 4, 24, 32) {
		shortest := length(len(proved(t, g, win)))
		for _, most := range []struct{ width, nodesPerLastStep int }{{1, 1000}, {3, 1000}, {1000, 2}} {
			b := beamOf(t, g)
			require.LessOrEqual(t, b.run(most.width, most.nodesPerLastStep), shortest, g)
			if b.toBeat > shortest {
				fellShort++
			}
		}
		left--
		if left == 0 {
			break
		}
	}
	require.Greater(t, fellShort, positions/10, "too few beams miss the shortest win")
}
