package shortest

import (
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"klondike/solver/internal/budget"
)

// A crew is the caller's goroutine, and helpers on whatever cores are idle.
type crew struct {
	Means
	game    *game
	walkers []*walker
}

// jobsPerWorker is the least that makes a helper worth starting.
const jobsPerWorker = 4

// each does so many jobs, unless a limit is reached first. Cores are borrowed for one call only, so they soon go back
// to a batch that wants them.
func (c *crew) each(jobs int, do func(w *walker, job int)) {
	var taken atomic.Int64
	work := func(w *walker) {
		for w.report() {
			job := int(taken.Add(1) - 1)
			if job >= jobs {
				return
			}
			do(w, job)
		}
	}
	var helpers errgroup.Group
	own := c.walker(0)
	for n := 1; n < jobs/jobsPerWorker && c.Cores.TryTake(1); n++ {
		w := c.walker(n)
		helpers.Go(func() error {
			defer c.Cores.Give(1)
			work(w)
			return nil
		})
	}
	work(own)
	_ = helpers.Wait() // workers have no errors
}

func (c *crew) walker(n int) *walker {
	if n == len(c.walkers) {
		c.walkers = append(c.walkers, &walker{game: c.game, meter: c.Meter, visits: newVisits(c.Memory)})
	}
	return c.walkers[n]
}

func (c *crew) stopped() bool { return c.Meter.Reached() != budget.None }
