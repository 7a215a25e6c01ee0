package batch

import (
	"cmp"
	"context"
	"errors"
	"runtime"

	"klondike/bench/batch/internal/runfile"
	"klondike/bench/batch/sweep"
	"klondike/solver"
)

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
		return sweep.Run(ctx, r.job())
	}
	var err error
	if r.file, err = runfile.Resume(plan.Out, plan.header(), plan.Options, plan.Version); err != nil {
		return err
	}
	if plan.Moves {
		r.wins = newWinFinder(plan.Options)
	}
	if err = sweep.Run(ctx, r.job()); errors.Is(err, solver.ErrFault) {
		return errors.Join(err, r.file.Close())
	}
	return cmp.Or(r.file.Close(), err) // a failed save matters more than an interrupt
}

// A run is a plan under way.
type run struct {
	Plan
	file      *runfile.Writer // may be nil
	wins      *winFinder      // nil unless there is a file, and moves are wanted
	emit      func(Record) error
	unflushed bool // records have been emitted since the last call of CaughtUp
}

// A task is one deal on its way through a run.
type task struct {
	Record
	position int64          // in the plan
	stored   bool           // the run file has a result that stands
	value    *runfile.Value // the run file's at first, and in the end the one to keep
}

func (r *run) job() sweep.Job[task] {
	job := sweep.Job[task]{
		Options: r.Options, DealBytes: 256,
		Feed: r.feed, Work: r.work, Keep: r.keep, Emit: r.handOver, CaughtUp: r.catchUp,
	}
	if r.Measure.Take != nil {
		job.Work, job.DealBytes = r.measure, 3072
	} else if r.Moves || r.Source.plan.Source == runfile.Deals {
		job.DealBytes = 1536
	}
	return job
}

// feed walks the plan, with the results that the run file already has.
func (r *run) feed(put func(task) error) error {
	return r.Source.walk(r.Shard.orWhole(), func(position int64, e Entry) error {
		t := task{Record: Record{Entry: e}, position: position}
		if r.file != nil {
			past, err := r.file.Recall(position)
			if err != nil {
				return err
			}
			t.Result, t.value, t.stored = past.Result, past.Value, past.Stands
			solvedAgain := t.Verdict == solver.Winnable && r.Moves && r.Measure.Take == nil // the file has no moves
			t.Recalled = t.stored && !solvedAgain
		}
		return put(t)
	})
}

func (r *run) work(ctx context.Context, s *solver.Solver, t *task) error {
	if t.Recalled {
		return nil
	}
	result, err := r.solve(ctx, s, t)
	switch {
	case err != nil:
		return t.blame(err)
	case result.Reason == solver.Interrupted:
		return ctx.Err()
	case result.Verdict == solver.Unknown && t.stored:
		t.Recalled = true // the verdict stands, though its moves are out of reach
	default:
		t.Result = result
	}
	if !r.Moves {
		t.Moves = nil
	}
	return nil
}

func (r *run) solve(ctx context.Context, s *solver.Solver, t *task) (solver.Result, error) {
	switch {
	case r.wins == nil:
		return s.Solve(ctx, t.Deal(), r.Rules)
	case t.stored:
		return r.wins.solveAgain(ctx, s, t.Deal(), r.Rules)
	}
	return r.wins.solve(ctx, s, t.Deal(), r.Rules)
}

func (r *run) keep(t *task) error {
	if r.file == nil || t.stored {
		return nil
	}
	return r.file.Add(t.position, t.key(), &t.Result, t.value)
}

func (r *run) handOver(t *task) error {
	r.unflushed = true
	return r.emit(t.Record)
}

func (r *run) catchUp() (err error) {
	if r.file != nil {
		err = r.file.SaveIfDue()
	}
	if r.CaughtUp != nil && r.unflushed {
		r.unflushed = false
		err = errors.Join(err, r.CaughtUp())
	}
	return err
}
