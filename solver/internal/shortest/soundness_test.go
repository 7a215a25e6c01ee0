package shortest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// TestSoakAgainstBreadthFirstSearch guards every cut and bound at once, since the referee has none of them.
func TestSoakAgainstBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	wanted, compared, tooLarge := sample(1000, 1), 0, 0
	for g, win := range smallWins(t, 1, 10, 12, 14, 16, 18) {
		shorter, finished := g.Shorter(len(proved(t, g, win)), 3000)
		require.Nil(t, shorter, g)
		if !finished {
			tooLarge++
		} else if compared++; compared == wanted {
			break
		}
	}
	t.Logf("%d compared; %d more too large for the referee", compared, tooLarge)
	require.Less(t, tooLarge, compared/10)
}

// TestSoakLegsAgainstEveryStep takes positions that are too large for the referee, and have far longer legs.
func TestSoakLegsAgainstEveryStep(t *testing.T) {
	t.Parallel()
	wanted, compared, tooLarge := sample(200, 10), 0, 0
	for g, win := range smallWins(t, 2, 20, 24, 28) {
		every := everyStep{game: &beamOf(t, g).game, limit: length(len(proved(t, g, win))), costs: map[place]length{}}
		require.False(t, every.beats(every.start()), g)
		if every.gaveUp() {
			tooLarge++
		} else if compared++; compared == wanted {
			break
		}
	}
	t.Logf("%d compared; %d more too large", compared, tooLarge)
	require.Less(t, tooLarge, compared/2)
}

// everyStep searches the states without legs, tolls or the closure.
type everyStep struct {
	*game
	limit length
	costs map[place]length
}

type place struct {
	key   packed.Key
	seats seats
}

func (e *everyStep) gaveUp() bool { return len(e.costs) > 20_000 }

func (e *everyStep) beats(s state) bool {
	e.raiseSafe(&s, nil)
	plainly := e.Talon.DrawsFor(s.Places().Len()-s.Cursor()) + (e.Blockers &^ s.Out()).Len()
	here := place{s.Key(), s.seats}
	if cost, seen := e.costs[here]; seen && cost <= s.cost || s.cost+length(plainly) >= e.limit || e.gaveUp() {
		return false
	}
	e.costs[here] = s.cost
	after := func(step packed.Step) state {
		next := s
		if s.Talon.Has(step.Card()) {
			next.cost += length(e.Talon.DrawsTo(&s.State, e.PlaceOf(step.Card())))
		}
		e.play(&next, step)
		return next
	}
	steps := e.Steps(&s.State)
	for c := range (steps.Raise | steps.Lay).All {
		if steps.Raise.Has(c) && e.beats(after(packed.Raise(c))) || steps.Lay.Has(c) && e.beats(after(packed.Lay(c))) {
			return true
		}
	}
	return s.Won()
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
	left, roll := sample(100, 50), referee.Seeded(*soakSeed)
	for g, win := range smallWins(t, 3, 16, 24, 32) {
		g.Position = g.Position.Under(g.Rules)
		requireBoundsAlong(t, g, proved(t, g, win))
		requireBoundsAlong(t, g, g.OddWin(roll, 2, func(g referee.Game) []engine.Move { return someWin(t, g) }))
		if left--; left == 0 {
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
	left, fellShort := 100, 0
	for g, win := range smallWins(t, 4, 24, 32) {
		shortest := length(len(proved(t, g, win)))
		for _, most := range []breadth{{1, 1000}, {3, 1000}, {1000, 2}} {
			b := beamOf(t, g)
			require.LessOrEqual(t, b.run(most), shortest, g)
			if b.limit > shortest {
				fellShort++
			}
		}
		if left--; left == 0 {
			break
		}
	}
	require.Greater(t, fellShort, 10, "too few beams miss the shortest win")
}
