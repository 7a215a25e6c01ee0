package shortest

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/referee"
)

var drawThree = engine.Rules{Draw: 3}

func TestWorkersChangeNeitherTheProofNorItsLine(t *testing.T) {
	g := referee.Deal(6, drawThree)
	run := func(helpers int64) (Best, int64) {
		res := ample(t, helpers)
		best, err := Prove(g.Position, g.Rules, make([]engine.Move, 98), res, func(Best) {})
		require.NoError(t, err)
		require.True(t, res.Cores.TryTake(helpers), "a core was not given back")
		return best, res.Meter.Nodes()
	}
	alone, nodes := run(0)
	require.Len(t, alone.Win, alone.AtLeast)
	together, nodesTogether := run(7)
	assert.Equal(t, alone, together)
	assert.Equal(t, nodes, nodesTogether)
}

func TestALimitLeavesATrueBoundAndNoProof(t *testing.T) {
	g := referee.Deal(3, drawThree)
	win := someWin(t, g)
	shortest := len(proved(t, g, win))
	stopped := func(res Resources, by budget.Limit) {
		best, err := Prove(g.Position, g.Rules, win, res, func(Best) {})
		require.NoError(t, err)
		assert.Equal(t, by, res.Meter.Reached())
		assert.Less(t, best.AtLeast, shortest)
		assert.NoError(t, engine.Verify(g.Position, g.Rules, best.Win))
	}
	for nodes := int64(1); nodes < 20_000; nodes *= 5 {
		res := ample(t, 2)
		res.Meter.Start(t.Context(), 0, nodes)
		stopped(res, budget.Nodes)
	}

	const bytes = 200 << 10
	res := ample(t, 2)
	res.Memory = budget.NewPool(bytes)
	stopped(res, budget.Memory)
	assert.True(t, res.Memory.TryTake(bytes), "memory was not given back")

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	res = ample(t, 2)
	res.Meter.Start(ended, 0, 0)
	stopped(res, budget.Cancelled)
}

func TestShortenDoesNotDependOnTheWinThatItIsGiven(t *testing.T) {
	g := referee.Deal(2, drawThree)
	win := someWin(t, g)
	wholePass := slices.Repeat([]engine.Move{engine.Draw()}, engine.StockSize/drawThree.Draw)
	short, err := Shorten(t.Context(), g.Position, g.Rules, slices.Concat(wholePass, wholePass, win))
	require.NoError(t, err)
	assert.Equal(t, win, short)
}

func TestShortenStartsFurtherOnIfThePositionIsTooLargeToPack(t *testing.T) {
	p := engine.Position{Foundations: [...]engine.Rank{engine.King, engine.King, 0, 0}}
	var stock []engine.Card
	var win []engine.Move
	for _, suit := range []engine.Suit{engine.Hearts, engine.Spades} {
		for rank := engine.Ace; rank <= engine.King; rank++ {
			c := engine.NewCard(rank, suit)
			stock = slices.Insert(stock, 0, c)
			win = append(win, engine.Draw(), engine.Move{Card: c, From: engine.Waste, To: engine.Foundation})
		}
	}
	p.Stock = engine.NewPile(stock...)
	rules := engine.Rules{Draw: 1}
	long := slices.Insert(slices.Clone(win), len(win)-1, engine.Draw(), engine.Draw())
	require.NoError(t, engine.Verify(p, rules, long))
	short, err := Shorten(t.Context(), p, rules, long)
	require.NoError(t, err)
	assert.Len(t, short, len(win))
	assert.NoError(t, engine.Verify(p, rules, short))
}
