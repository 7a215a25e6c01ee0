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
	games := 3000
	if testing.Short() {
		games = 600
	}
	for range games {
		r := referee.AnyRules(roll)
		r.FaceUp, r.WorryBack = false, false
		g := referee.Small(roll, r, 16)
		d, err := dealer.New(g.Position, r, false)
		require.NoError(t, err)
		view := d.View()
		if win, _ := g.Search(positions); win == nil || !view.HidesColumnCards() {
			continue
		}
		checked++
		require.NoError(t, l.Load(&view))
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
	assert.Greater(t, checked, games/6)
}

func TestAPassOfDrawsComesFirstOnlyIfItIsFree(t *testing.T) {
	for passes, onlyDraws := range map[int]bool{0: true, 3: false} {
		g := referee.Deal(2, engine.Rules{Draw: 3, Passes: passes})
		d, err := dealer.New(g.Position, g.Rules, false)
		require.NoError(t, err)
		view := d.View()
		var l Lister
		require.NoError(t, l.Load(&view))
		plans := l.Plans(100)
		assert.Equal(t, onlyDraws, len(plans) == 1 && plans[0].DrawTo != 0)
	}
}
