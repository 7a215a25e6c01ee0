// Package sweep is the loop over many deals: it works on them on every core, and hands them back in order. It knows
// nothing of where the deals come from, what is asked of each, or where the results go. Package batch adds those.
package sweep

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"klondike/solver"
)

// A Job is what to do with many deals. A Deal is the caller's record of one, with room for its result.
// Feed, Work and Emit are required.
type Job[Deal any] struct {
	Options   solver.Options // the limits are for each Solve; the workers and the memory are for the whole job
	DealBytes int64          // about how much memory a finished Deal holds

	// Feed puts the deals in order, on a goroutine of its own, and stops at an error from put. Its own error ends the
	// job once the deals before it are emitted.
	Feed func(put func(Deal) error) error

	// Work fills in a deal's result. It runs on many goroutines, each with its own solver. Its error ends the job when
	// that deal's turn comes, but a solver.ErrFault ends it at once, and outranks every other error.
	// If the context cuts a deal short, it returns the context's error.
	Work func(context.Context, *solver.Solver, *Deal) error

	// Enough is asked by each worker before it takes another deal. Once it is true, the job ends with those in hand.
	Enough func() bool

	// The rest are called on the goroutine of Run, and an error from one ends the job.
	Keep     func(*Deal) error // takes each deal soon after it is finished, even if an earlier one is not
	Emit     func(*Deal) error // takes each deal in order, after Keep
	CaughtUp func() error      // follows each burst of those calls, and comes at short intervals even if there are none
}

const collectEvery = 20 * time.Millisecond

// Run does the job, in memory that does not grow with the number of deals.
//
// If the context ends, Run keeps what is finished and returns the context's error; the deals emitted are then the
// first ones, with no gap. It does not wait for a Feed that is blocked.
func Run[Deal any](ctx context.Context, job Job[Deal]) error {
	job.Options.Workers = cmp.Or(max(job.Options.Workers, 0), runtime.GOMAXPROCS(0))
	job.Options.Memory = cmp.Or(max(job.Options.Memory, 0), solver.DefaultMemory)
	r := run[Deal]{job, newWindow[Deal](job.windowSize())}
	defer r.emitted.stop()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, r.fed.stop)

	feeding := make(chan error, 1)
	go func() {
		feeding <- r.feed(ctx)
		r.fed.stop()
	}()
	var fault error
	ended := make(chan struct{})
	go func() {
		fault = r.runWorkers(ctx, cancel)
		close(ended)
	}()
	err := cmp.Or(r.collectUntil(ended), ctx.Err())
	cancel()
	<-ended
	if err := cmp.Or(fault, err); err != nil || r.hasEnough() {
		return err
	}
	return <-feeding
}

// windowSize is wide enough to keep the other workers busy for about a second behind a slow deal, if that fits in
// an eighth of the memory.
func (j *Job[Deal]) windowSize() int64 {
	const perWorker, least, most = 1 << 14, 1 << 8, 1 << 18
	return max(least, min(int64(j.Options.Workers)*perWorker, j.Options.Memory/8/max(j.DealBytes, 1), most))
}

func (j *Job[Deal]) hasEnough() bool { return j.Enough != nil && j.Enough() }

// A run is a feeder, some workers and a collector, around a window.
type run[Deal any] struct {
	Job[Deal]
	*window[Deal]
}

func (r *run[Deal]) feed(ctx context.Context) error {
	return r.Feed(func(deal Deal) error {
		c := r.vacancy()
		if c == nil || ctx.Err() != nil {
			return context.Canceled
		}
		*c = cell[Deal]{deal: deal}
		r.fed.advance(1)
		return nil
	})
}

// runWorkers waits until they have all ended, and returns the first fault that they met.
func (r *run[Deal]) runWorkers(ctx context.Context, stopAll func()) error {
	solvers := []*solver.Solver{solver.New(r.Options)}
	for len(solvers) < r.Options.Workers {
		solvers = append(solvers, solvers[0].Fork()) // so that one limit on memory holds for them all
	}
	var workers errgroup.Group
	for _, s := range solvers {
		workers.Go(func() error { return r.work(ctx, s, stopAll) })
	}
	return workers.Wait()
}

// work takes one deal after another. Its only error is a fault; any other waits in its cell.
func (r *run[Deal]) work(ctx context.Context, s *solver.Solver, stopAll func()) error {
	for !r.hasEnough() && ctx.Err() == nil {
		c := r.claim()
		if c == nil {
			break
		}
		c.err = r.Work(ctx, s, &c.deal)
		if errors.Is(c.err, solver.ErrFault) {
			stopAll()
			return c.err
		}
		cutShort := c.err != nil && errors.Is(c.err, ctx.Err())
		c.done.Store(!cutShort)
	}
	return nil
}

// collectUntil polls, so that no worker ever has to wake the collector.
func (r *run[Deal]) collectUntil(ended <-chan struct{}) error {
	ticker := time.NewTicker(collectEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if err := r.collect(); err != nil {
				return err
			}
		case <-ended:
			return r.collect()
		}
	}
}

// collect keeps every finished deal, so that none waits on a slow one to be safe, and emits those whose turn it is.
func (r *run[Deal]) collect() error {
	inTurn := true // every earlier deal has been emitted
	var emitted int64
	for n, end := r.emitted.Load(), r.started(); n < end; n++ {
		c := r.cell(n)
		if !c.done.Load() || c.err != nil && !inTurn {
			inTurn = false
			continue
		}
		if c.err != nil {
			return c.err
		}
		if r.Keep != nil && !c.kept {
			c.kept = true
			if err := r.Keep(&c.deal); err != nil {
				return err
			}
		}
		if inTurn {
			if err := r.Emit(&c.deal); err != nil {
				return err
			}
			emitted++
		}
	}
	r.emitted.advance(emitted)
	if r.CaughtUp == nil {
		return nil
	}
	return r.CaughtUp()
}
