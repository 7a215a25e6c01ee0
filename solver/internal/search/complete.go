package search

import (
	"cmp"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/policy"
)

const (
	// sliceNodes is how far a worker walks between looks at the limits, the table's room and its idle colleagues.
	sliceNodes = 256
	// soloNodes is how far the first worker goes before others join, so that easy deals never pay for them.
	soloNodes = 1 << 11
)

// A Complete search visits every state that a deal can reach and no cut rules out. Whichever worker claims a state expands
// it, so when no walker has a step left, every such state has been expanded and none was won.
//
// Every untried step is on the stack of a walker that is either waiting or active, and both are counted under one
// lock. That is why the search can pause, why a worker can leave, and why it cannot end while work changes hands.
type Complete struct {
	Weights *policy.Weights // in place of the fitted ones, while they are being fitted

	cores  *budget.Pool
	store  store
	policy policy.Policy
	solo   int64 // nodes before other workers join

	unopened *packed.Deal
	from     packed.State // where it is to begin
	meter    *budget.Meter
	helpers  errgroup.Group
	nodes    atomic.Int64
	pauseAt  int64
	hungry   atomic.Int32 // idle workers, less waiting walkers

	mu      sync.Mutex
	changed sync.Cond
	waiting []*walker
	active  int
	winner  *walker
	halted  atomic.Bool // written under mu
}

// NewComplete makes a search that borrows spare cores for more workers, and memory for its table and stacks.
func NewComplete(cores, memory *budget.Pool) *Complete {
	c := &Complete{cores: cores, store: store{memory: memory}, solo: soloNodes}
	c.changed.L = &c.mu
	return c
}

// Start begins on a deal. Release must follow before the next.
func (c *Complete) Start(d *packed.Deal) { c.StartAt(d, &d.Start) }

// StartAt is Start at some state of the deal.
func (c *Complete) StartAt(d *packed.Deal, s *packed.State) {
	c.unopened, c.from, c.policy.Guide = d, *s, nil
}

// open waits for the first nodes, since most deals are decided before the search gets any. If the forced steps meet the
// goal, it leaves the deal unopened.
func (c *Complete) open(d *packed.Deal) {
	c.policy.Load(d, cmp.Or(c.Weights, policy.For(d)))
	c.nodes.Store(0)
	first := c.store.open()
	if first.start(d, &c.from, &c.policy, c.store.seen) == packed.Won {
		c.winner = first
		return
	}
	c.unopened = nil
	c.offer(first)
}

// Follow begins again, and from now on tries last the steps that the guide makes wait (CutRestart). It is for between
// one Run and the next, while the deal is undecided.
//
// A wrong step near the start can leave a jam that the closure does not see. The search would try every way to use the passes
// before it took that step back, but the prover's proposal soon avoids it. Little is lost by beginning again, since each loss
// that was proved in full stays in the table. Every other claim is void, so the search is as complete as a new one.
func (c *Complete) Follow(g *packed.Guide) {
	c.policy.Guide = g
	if c.unopened != nil {
		return
	}
	w := c.waiting[0]
	for _, other := range c.waiting[1:] {
		c.store.recycle(other)
	}
	c.waiting = c.waiting[:0]
	c.hungry.Store(0)
	c.store.seen.VoidClaims()
	w.start(w.deal, &c.from, &c.policy, c.store.seen) // it did not meet a lower goal, so it does not meet this one
	c.offer(w)
}

// Run searches about so many more nodes. A later Run carries on if that leaves the deal undecided, or if the goal is
// raised after a win.
func (c *Complete) Run(m *budget.Meter, nodes int64) packed.Outcome {
	if nodes <= 0 {
		return packed.Undecided
	}
	c.winner = nil
	if c.unopened != nil {
		c.open(c.unopened)
	}
	c.meter, c.pauseAt = m, c.nodes.Load()+nodes
	c.halted.Store(c.winner != nil)
	c.work(false)
	_ = c.helpers.Wait() // workers have no errors
	switch {
	case c.winner != nil:
		return packed.Won
	case len(c.waiting) == 0:
		return packed.Lost
	}
	return packed.Undecided
}

// AppendLine appends the steps of the win that Run found.
func (c *Complete) AppendLine(line []packed.Step) []packed.Step {
	return c.winner.appendLine(line, c.from)
}

// Release ends the deal, and gives its memory back.
func (c *Complete) Release() {
	clear(c.waiting)
	c.waiting, c.winner = c.waiting[:0], nil
	c.hungry.Store(0)
	c.store.release()
}

// work is one worker's life. A helper leaves as soon as its core is wanted for another deal.
func (c *Complete) work(helper bool) {
	c.store.workers.Add(1)
	defer c.store.workers.Add(-1)
	for w := c.take(); w != nil; w = c.take() {
		outcome := packed.Undecided
		for outcome == packed.Undecided && !c.halted.Load() {
			if helper && c.cores.Overdrawn() {
				c.putDown(w, outcome)
				return
			}
			outcome = c.slice(w)
			if outcome == packed.Undecided {
				c.spreadWork(w)
			}
		}
		c.putDown(w, outcome)
	}
}

// slice walks a little way, or halts the search if a limit forbids it.
func (c *Complete) slice(w *walker) packed.Outcome {
	allowed := c.meter.Allow(int(min(sliceNodes, c.pauseAt-c.nodes.Load())))
	if allowed <= 0 {
		c.halt()
		return packed.Undecided
	}
	outcome, nodes := c.store.walk(w, c.meter, allowed)
	c.meter.Spend(nodes)
	c.nodes.Add(int64(nodes))
	return outcome
}

// spreadWork starts another worker if a core is free, and lets an idle one steal some of the walker's untried steps.
func (c *Complete) spreadWork(w *walker) {
	if len(w.choices) < 2 || c.halted.Load() {
		return
	}
	if c.hungry.Load() > 0 {
		if thief := c.store.spareWalker(w); thief != nil {
			w.split(thief)
			c.offer(thief)
		}
	} else if c.nodes.Load() >= c.solo && c.cores.TryTake(1) {
		c.helpers.Go(func() error {
			defer c.cores.Give(1)
			c.work(true)
			return nil
		})
	}
}

// take waits for a walker with work. It is nil when the search has halted or is over.
func (c *Complete) take() *walker {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hungry.Add(1)
	for len(c.waiting) == 0 && c.active > 0 && !c.halted.Load() {
		c.changed.Wait()
	}
	if len(c.waiting) == 0 || c.halted.Load() {
		c.hungry.Add(-1)
		return nil
	}
	w := c.waiting[len(c.waiting)-1]
	c.waiting = c.waiting[:len(c.waiting)-1]
	c.active++
	return w
}

func (c *Complete) offer(w *walker) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.enqueue(w)
}

func (c *Complete) enqueue(w *walker) {
	c.waiting = append(c.waiting, w)
	c.hungry.Add(-1)
	c.changed.Signal()
}

// putDown ends a worker's time with a walker.
func (c *Complete) putDown(w *walker, outcome packed.Outcome) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.active--
	switch outcome {
	case packed.Undecided:
		c.enqueue(w)
	case packed.Won:
		c.enqueue(w)
		c.winner = w
		c.halted.Store(true)
	case packed.Lost:
		c.store.recycle(w)
	}
	c.changed.Broadcast()
}

func (c *Complete) halt() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.halted.Store(true)
	c.changed.Broadcast()
}
