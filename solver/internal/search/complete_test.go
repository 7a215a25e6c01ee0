package search

import (
	"context"
	"math"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/table"
)

const (
	helpers = 15
	plenty  = 1 << 30
	endless = math.MaxInt64 / 2

	laterCuts = packed.CutClosure | packed.CutCrowding | packed.CutPostponed // those that skip states once reached
)

// A trial is a deal with what a plain walk of its states found. The later cuts are off, so that every correct search of a
// lost deal expands exactly the same states: one that is dropped, or claimed twice, shows in the count.
type trial struct {
	deal    packed.Deal
	outcome packed.Outcome
	nodes   int64
}

var trials = sync.OnceValue(func() (list []*trial) {
	const fewest, most, ofEach = 1500, 12_000, 6
	roll, count := referee.Seeded(1), map[packed.Outcome]int{}
	for seed := 0; count[packed.Lost] < ofEach; seed++ {
		g, c := referee.Deal(seed, referee.AnyRules(roll)), &trial{deal: packed.Deal{Off: laterCuts}}
		if err := c.deal.Load(&g.Position, g.Rules); err != nil {
			panic(err)
		}
		c.walk(most)
		if c.outcome != packed.Undecided && c.nodes >= fewest && count[c.outcome] < ofEach {
			list = append(list, c)
			count[c.outcome]++
		}
	}
	return list
})

// walk visits the deal's states with a map and a slice.
func (c *trial) walk(most int64) {
	d, start := &c.deal, c.deal.Start
	d.PlayForced(&start, nil)
	seen, stack := map[packed.Key]bool{start.Key(): true}, []packed.State{start}
	for ; len(stack) > 0; c.nodes = int64(len(seen) - 1) {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if s.Won() {
			c.outcome = packed.Won
		}
		if s.Won() || c.nodes > most {
			return
		}
		visit := func(step packed.Step) {
			next := s
			d.Play(&next, step)
			if d.PlayForced(&next, nil); !seen[next.Key()] {
				seen[next.Key()], stack = true, append(stack, next)
			}
		}
		steps := d.Steps(&s)
		for card := range steps.Lay.All {
			visit(packed.Lay(card))
		}
		for card := range steps.Raise.All {
			visit(packed.Raise(card))
		}
	}
	c.outcome = packed.Lost
}

// A rig is a search whose helpers join at once, and whose table starts tiny.
type rig struct {
	*Complete
	memory int64
	m      budget.Meter
}

func newRig(t *testing.T, memory int64) *rig {
	threads := runtime.GOMAXPROCS(helpers + 1)
	t.Cleanup(func() { runtime.GOMAXPROCS(threads) })
	r := &rig{Complete: NewComplete(budget.NewPool(helpers), budget.NewPool(memory)), memory: memory}
	r.solo, r.store.small = 0, table.New(4)
	return r
}

// run searches a trial, and checks whatever the search claims and that it gives everything back.
func (r *rig) run(ctx context.Context, t *testing.T, c *trial, turn func() int64) packed.Outcome {
	r.m.Start(ctx, 0, 0)
	r.Start(&c.deal)
	outcome := packed.Undecided
	for outcome == packed.Undecided && r.m.Reached() == budget.None {
		outcome = r.Run(&r.m, turn())
	}
	switch outcome {
	case packed.Won:
		_, err := c.deal.Expand(r.AppendLine(nil))
		require.NoError(t, err)
	case packed.Lost:
		require.Equal(t, c.outcome, outcome)
		require.Equal(t, c.nodes, r.m.Nodes())
	case packed.Undecided:
	}
	r.Release()
	for pool, size := range map[*budget.Pool]int64{r.cores: helpers, r.store.memory: r.memory} {
		require.True(t, pool.TryTake(size))
		require.False(t, pool.TryTake(1))
		pool.Give(size)
	}
	return outcome
}

func oneTurn() int64 { return endless }

func TestWorkersExpandEveryStateOnce(t *testing.T) {
	r, roll := newRig(t, plenty), referee.Seeded(2)
	for _, c := range trials() {
		require.Equal(t, c.outcome, r.run(t.Context(), t, c, oneTurn))
		require.Equal(t, c.outcome, r.run(t.Context(), t, c, func() int64 { return int64(1 + roll(2000)) }))
	}
}

// A spy is a context that acts at its nth look, which the search takes before every slice of its work.
type spy struct {
	context.Context
	mu    sync.Mutex
	looks int
	act   func()
}

func (s *spy) Err() error {
	s.mu.Lock()
	s.looks--
	if s.looks == 0 {
		s.act()
	}
	s.mu.Unlock()
	runtime.Gosched()
	return s.Context.Err()
}

func TestCancellationAtAnyMomentLeavesNothingBehind(t *testing.T) {
	r, roll, stops := newRig(t, plenty), referee.Seeded(3), 0
	for _, c := range trials() {
		for range 3 {
			ctx, cancel := context.WithCancel(t.Context())
			if r.run(&spy{Context: ctx, looks: 1 + roll(int(c.nodes/sliceNodes)), act: cancel}, t, c, oneTurn) == packed.Undecided {
				require.Equal(t, budget.Cancelled, r.m.Reached())
				stops++
			}
			cancel()
		}
		require.Equal(t, c.outcome, r.run(t.Context(), t, c, oneTurn))
	}
	require.Greater(t, stops, 10)
}

func TestHelpersThatAreCalledAwayLeaveTheirWork(t *testing.T) {
	r, roll := newRig(t, plenty), referee.Seeded(4)
	for _, c := range trials() {
		var taken int64
		ctx := &spy{Context: t.Context(), looks: 3 + roll(4), act: func() { taken = helpers; r.cores.Take(taken) }}
		r.m.Start(ctx, 0, 0)
		r.Start(&c.deal)
		require.Equal(t, c.outcome, r.Run(&r.m, endless))
		require.True(t, c.outcome == packed.Won || c.nodes == r.m.Nodes())
		r.Release()
		r.cores.Give(taken)
	}
}

func TestAFullTableDecidesNothing(t *testing.T) {
	count := map[budget.Limit]int{}
	for memory := int64(0); memory < 1<<20; memory = 3*memory + 5000 {
		r := newRig(t, memory)
		for _, c := range trials() {
			if r.run(t.Context(), t, c, oneTurn) == packed.Undecided {
				require.Equal(t, budget.Memory, r.m.Reached())
			}
			count[r.m.Reached()]++
		}
	}
	require.Positive(t, min(count[budget.Memory], count[budget.None]))
}

func TestTheLaterCutsLoseNoWin(t *testing.T) {
	c, roll, backtracked := NewComplete(budget.NewPool(0), budget.NewPool(plenty)), referee.Seeded(5), 0
	var d packed.Deal
	var m budget.Meter
	decide := func(off packed.Cuts) packed.Outcome {
		d.Off = off
		m.Start(t.Context(), 0, 0)
		c.Start(&d)
		defer c.Release()
		return c.Run(&m, 3000)
	}
	for seed := range 200 {
		g := referee.Deal(seed, referee.AnyRules(roll))
		require.NoError(t, d.Load(&g.Position, g.Rules))
		if decide(laterCuts) == packed.Won && m.Nodes() > 100 {
			require.Equal(t, packed.Won, decide(0), g)
			backtracked++
		}
	}
	require.Greater(t, backtracked, 5)
}

func TestANodeAllocatesNothing(t *testing.T) {
	var d packed.Deal
	var m budget.Meter
	g := referee.Deal(31, engine.Rules{Draw: 3}) // a long search
	require.NoError(t, d.Load(&g.Position, g.Rules))
	m.Start(t.Context(), 0, 0)
	c := NewComplete(budget.NewPool(0), budget.NewPool(plenty))
	require.Zero(t, testing.AllocsPerRun(3, func() {
		c.Start(&d)
		c.Run(&m, 2000)
		c.Release()
	}))
	require.Greater(t, m.Nodes(), int64(7_000))
}
