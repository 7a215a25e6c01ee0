package batch

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"klondike/bench/batch/internal/runfile"
	"klondike/solver"
)

const collectEvery = 20 * time.Millisecond

// Run solves the plan's deals on all its workers, and calls emit with each record in the plan's order, on the
// caller's goroutine. Memory does not grow with the number of deals.
//
// If the context ends, Run saves what is finished and returns the context's error; the records emitted are then an
// unbroken start of the plan. It does not wait for a read from the plan's list that is blocked.
func Run(ctx context.Context, plan Plan, emit func(Record) error) error {
	if err := plan.validate(); err != nil {
		return err
	}
	plan.Options.Workers = cmp.Or(plan.Options.Workers, runtime.GOMAXPROCS(0))
	plan.Options.Memory = cmp.Or(plan.Options.Memory, solver.DefaultMemory)
	r := &run{Plan: plan, emit: emit}
	if plan.Out == "" {
		return r.solveAll(ctx)
	}
	var err error
	if r.file, err = runfile.Resume(plan.Out, plan.header(), plan.Options, plan.Version); err != nil {
		return err
	}
	err = r.solveAll(ctx)
	return cmp.Or(r.file.Close(), err) // a failed save matters more than an interrupt
}

// A run is a feeder, some workers and a collector, around a window.
type run struct {
	Plan
	*window
	file *runfile.Writer // may be nil
	emit func(Record) error
}

func (r *run) solveAll(ctx context.Context) error {
	r.window = newWindow(r.windowSize())
	defer r.emitted.stop()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, r.fed.stop)

	feeding := make(chan error, 1)
	go func() {
		feeding <- r.feed(ctx)
		r.fed.stop()
	}()
	working := r.startWorkers(ctx)
	if err := r.collectUntil(working); err != nil {
		cancel()
		return cmp.Or(err, <-working)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return <-feeding
}

// feed fills the window from the plan, with the results that the run file already has.
func (r *run) feed(ctx context.Context) error {
	return r.Source.walk(r.Shard.orWhole(), func(position int64, e Entry) (err error) {
		s := r.vacancy()
		if s == nil || ctx.Err() != nil {
			return context.Canceled
		}
		*s = slot{Record: Record{Entry: e}, position: position}
		if r.file != nil {
			if s.Result, s.kept, err = r.file.Recall(position); err != nil {
				return err
			}
			s.Recalled = s.kept && (s.Verdict != solver.Winnable || !r.Moves) // the file has no moves
		}
		r.fed.advance(1)
		return nil
	})
}

// startWorkers gives a channel that yields once they have all ended.
func (r *run) startWorkers(ctx context.Context) <-chan error {
	var workers errgroup.Group
	first := solver.New(r.Options)
	family := []*solver.Solver{first}
	for len(family) < r.Options.Workers {
		family = append(family, first.Fork())
	}
	for _, member := range family {
		workers.Go(func() error { return r.work(ctx, member) })
	}
	working := make(chan error, 1)
	go func() {
		working <- workers.Wait()
		close(working) // for a second receive
	}()
	return working
}

func (r *run) work(ctx context.Context, member *solver.Solver) error {
	for s := r.claim(); s != nil && ctx.Err() == nil; s = r.claim() {
		if !s.Recalled {
			s.Result, s.err = member.Solve(ctx, s.Deal(), r.Rules)
			if s.Reason == solver.Interrupted {
				break
			}
			if !r.Moves {
				s.Moves = nil
			}
		}
		s.done.Store(true)
	}
	return ctx.Err()
}

// collectUntil polls, so that no worker ever has to wake the collector.
func (r *run) collectUntil(working <-chan error) error {
	ticker := time.NewTicker(collectEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if err := r.collect(); err != nil {
				return err
			}
		case err := <-working:
			return cmp.Or(r.collect(), err)
		}
	}
}

// collect saves every finished deal, so that none waits on a slow one to be safe, and emits those whose turn it is.
func (r *run) collect() error {
	inTurn := true
	var emitted int64
	for n, end := r.emitted.Load(), r.started(); n < end; n++ {
		s := r.slot(n)
		if !s.done.Load() || s.err != nil && !inTurn {
			inTurn = false
			continue
		}
		if s.err != nil {
			return s.blame(s.err)
		}
		if err := r.keep(s); err != nil {
			return err
		}
		if inTurn {
			if err := r.emit(s.Record); err != nil {
				return err
			}
			emitted++
		}
	}
	r.emitted.advance(emitted)
	var err error
	if r.file != nil {
		err = r.file.SaveIfDue()
	}
	if r.CaughtUp != nil && emitted > 0 {
		err = errors.Join(err, r.CaughtUp())
	}
	return err
}

func (r *run) keep(s *slot) error {
	if r.file == nil || s.kept {
		return nil
	}
	s.kept = true
	return r.file.Add(s.position, s.key(), &s.Result)
}
