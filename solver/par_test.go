package solver

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/referee"
)

func parOf(t *testing.T, g referee.Game, o Options, watch func(Par)) Par {
	t.Helper()
	par, err := New(o).Shortest(t.Context(), g.Position, g.Rules, watch)
	require.NoError(t, err)
	if par.Verdict == Winnable {
		require.NoError(t, engine.Verify(g.Position, g.Rules, par.Moves))
	}
	return par
}

func TestTheWinAndItsBoundCloseIn(t *testing.T) {
	var seen []Par
	par := parOf(t, referee.Deal(3, engine.Rules{Draw: 3}), Options{}, func(p Par) { seen = append(seen, p) })
	require.True(t, par.Proved())
	assert.Empty(t, par.Reason)
	require.Greater(t, len(seen), 2)
	assert.Equal(t, par, seen[len(seen)-1])
	for i, earlier := range seen[:len(seen)-1] {
		assert.False(t, earlier.Proved())
		assert.LessOrEqual(t, earlier.AtLeast, seen[i+1].AtLeast)
		assert.GreaterOrEqual(t, len(earlier.Moves), len(seen[i+1].Moves))
	}
}

func TestALooserGameHasNoLongerPar(t *testing.T) {
	seeds := []int{2, 4, 6, 12}
	if testing.Short() {
		seeds = seeds[:1]
	}
	for _, seed := range seeds {
		pars := make([]int, 0, 3)
		for _, r := range []engine.Rules{{Draw: 3, Passes: 5}, {Draw: 3}, {Draw: 3, WorryBack: true}} {
			if par := parOf(t, referee.Deal(seed, r), Options{}, nil); par.Proved() {
				pars = append(pars, par.AtLeast)
			}
		}
		require.GreaterOrEqual(t, len(pars), 2)
		assert.IsNonIncreasing(t, pars, "seed %d", seed)
	}
}

func TestALostDealHasNoParAndCostsOnlyItsVerdict(t *testing.T) {
	g := referee.Deal(1, engine.Rules{Draw: 3})
	result, err := New(Options{}).Solve(t.Context(), g.Position, g.Rules)
	require.NoError(t, err)
	par := parOf(t, g, Options{}, func(Par) { t.Error("there is nothing to watch") })
	assert.Equal(t, Unwinnable, par.Verdict)
	assert.Equal(t, result.Nodes, par.Nodes)
	assert.False(t, par.Proved())
}

func TestAWonGameHasAParOfNothing(t *testing.T) {
	won := engine.Position{Foundations: [...]engine.Rank{engine.King, engine.King, engine.King, engine.King}}
	par := parOf(t, referee.Game{Position: won, Rules: engine.Rules{Draw: 3}}, Options{}, nil)
	assert.True(t, par.Proved())
	assert.Empty(t, par.Moves)
}

func TestALimitStopsTheProofAndKeepsTheWin(t *testing.T) {
	g := referee.Deal(5, engine.Rules{Draw: 3})
	for why, o := range map[Reason]Options{OutOfNodes: {MaxNodes: 50_000}, OutOfMemory: {Memory: 1 << 20}} {
		par := parOf(t, g, o, nil)
		assert.Equal(t, Winnable, par.Verdict)
		assert.False(t, par.Proved())
		assert.Equal(t, why, par.Reason)
	}
	synctest.Test(t, func(t *testing.T) { // the clock moves only while the watcher sleeps
		par := parOf(t, g, Options{Timeout: time.Hour}, func(Par) { time.Sleep(time.Hour) })
		assert.False(t, par.Proved())
		assert.Equal(t, OutOfTime, par.Reason)
	})
}
