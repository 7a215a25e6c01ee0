package sight

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/referee"
)

func TestLayoutsPutEveryUnseenCardInEveryPlaceEquallyOften(t *testing.T) {
	g := referee.Deal(2, engine.Rules{Draw: 3})
	g.Position.Stock = engine.NewPile(make([]engine.Card, engine.StockSize)...)
	v, err := NewView(g.Position, g.Rules)
	require.NoError(t, err)

	const shuffles = 5
	var layouts []engine.Position
	times := map[[2]int]int{} // by card and depth
	for layout := range v.Layouts(0) {
		require.NoError(t, layout.Validate())
		require.Equal(t, g.Position.Columns, layout.Columns)
		require.NotContains(t, layouts, *layout)
		for depth, c := range layout.Stock.Cards() {
			times[[2]int{int(c), depth}]++
		}
		layouts = append(layouts, *layout)
		if len(layouts) == shuffles*engine.StockSize {
			break
		}
	}
	require.Len(t, times, engine.StockSize*engine.StockSize)
	for _, count := range times {
		require.Equal(t, shuffles, count)
	}

	for layout := range v.Layouts(30) {
		assert.Equal(t, layouts[30], *layout)
		break
	}
	for layout := range v.Samples(30) {
		assert.NotContains(t, layouts, *layout)
	}
	assert.Len(t, slices.Collect(v.Samples(30)), 30)
}

func TestALimitIsIdleOnlyWithATurnOverForEachTalonCard(t *testing.T) {
	var p engine.Position
	p.Stock, p.Waste = engine.NewPile(make([]engine.Card, 7)...), engine.NewPile(make([]engine.Card, 3)...)
	for _, c := range []struct{ passes, turnOvers, want int }{{50, 39, 0}, {50, 40, 50}, {25, 0, 0}, {24, 0, 24}} {
		p.TurnOvers = c.turnOvers
		v := View{Position: p, Rules: engine.Rules{Draw: 3, Passes: c.passes}}
		assert.Equal(t, c.want, v.WithoutIdleLimit().Rules.Passes, c)
	}
}

func TestGlimpsesNameEachCardOnceInEachPlaceThatShows(t *testing.T) {
	r := engine.Rules{Draw: 3}
	p := referee.Deal(2, r).Position
	p.Stock = engine.NewPile(make([]engine.Card, p.Stock.Len())...)
	v, err := NewView(p, r)
	require.NoError(t, err)
	v = v.After([]engine.Move{engine.Draw()})
	for topOnly, shown := range map[bool]int{false: 3, true: 1} {
		var tops []engine.Card
		v.TopOnly = topOnly
		for glimpse := range v.Glimpses {
			require.Len(t, glimpse.Unseen, len(v.Unseen)-shown)
			require.Equal(t, v.Position.Stock, glimpse.Position.Stock)
			tops = append(tops, glimpse.Position.Waste.Top())
		}
		require.ElementsMatch(t, v.Unseen, tops)
	}
}
