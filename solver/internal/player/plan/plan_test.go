package plan

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/referee"
)

// Plans leave out the steps that could as well come later. If they left out too much, a winnable game would have no plan
// that keeps it so.
func TestSomePlanKeepsEveryWin(t *testing.T) {
	const positions = 20_000
	roll, checked := referee.Seeded(1), 0
	var l Lister
	for range 3000 {
		r := referee.AnyRules(roll)
		r.FaceUp, r.WorryBack = false, false
		g := referee.Small(roll, r, 16)
		d := dealer.New(g.Position, r)
		view, err := d.View()
		require.NoError(t, err)
		if win, _ := g.Search(positions); win == nil || !view.HidesColumnCards() {
			continue
		}
		checked++
		require.NoError(t, l.Load(&view.Position, r))
		kept := slices.ContainsFunc(l.Plans(positions), func(p Plan) bool {
			moves, err := l.Moves(&p)
			require.NoError(t, err)
			moves, _ = view.UntilShown(moves)
			end, err := g.Position.After(r, moves)
			require.NoError(t, err)
			win, finished := referee.Game{Position: end, Rules: r}.Search(positions)
			return win != nil || !finished
		})
		require.True(t, kept, g)
	}
	assert.Greater(t, checked, 500)
}

func TestAnIdlePassComesFirstOnlyIfItIsFree(t *testing.T) {
	for passes, idles := range map[int]bool{0: true, 3: false} {
		g := referee.Deal(2, engine.Rules{Draw: 3, Passes: passes})
		d := dealer.New(g.Position, g.Rules)
		view, err := d.View()
		require.NoError(t, err)
		var l Lister
		require.NoError(t, l.Load(&view.Position, g.Rules))
		plans := l.Plans(100)
		assert.Equal(t, idles, len(plans) == 1 && plans[0].DrawTo != 0)
	}
}
