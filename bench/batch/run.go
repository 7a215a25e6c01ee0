package batch

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"klondike/bench/batch/internal/runfile"
	"klondike/bench/batch/sweep"
	"klondike/solver"
)

// Run solves the deals on all the workers, and calls emit with each record in the order of the Source, on the
// caller's goroutine. Memory does not grow with the number of deals.
//
// If the context ends, Run saves what is finished and returns the context's error; the records emitted are then the
// first ones, with no gap. It does not wait for a read from a list that is blocked.
func Run(ctx context.Context, spec Spec, emit func(Record) error) (err error) {
	if err := spec.validate(); err != nil {
		return runfile.BadInputf("%w", err)
	}
	spec.Options.Workers = cmp.Or(spec.Options.Workers, runtime.GOMAXPROCS(0))
	spec.Options.Memory = cmp.Or(spec.Options.Memory, solver.DefaultMemory)
	r := &run{Spec: spec, emit: emit}
	job := sweep.Job[task]{
		Options: spec.Options, DealBytes: r.taskBytes(),
		Feed: r.feed, Work: r.work, Keep: r.keep, Emit: r.handOver, CaughtUp: r.catchUp,
	}
	if spec.Out == "" {
		return sweep.Run(ctx, job)
	}
	r.file, err = runfile.Resume(spec.Out, spec.header(), spec.Options, spec.Version)
	if err != nil {
		return err
	}
	if spec.Moves {
		r.unlimited = solver.New(solver.Options{Workers: spec.Options.Workers, Memory: spec.Options.Memory})
	}
	err = sweep.Run(ctx, job)
	if errors.Is(err, solver.ErrFault) {
		return errors.Join(err, r.file.Close())
	}
	return cmp.Or(r.file.Close(), err) // a failed save matters more than an interrupt
}

// A run is a batch under way.
type run struct {
	Spec
	file      *runfile.Writer // may be nil
	emit      func(Record) error
	unflushed bool // records have been emitted since the last call of CaughtUp

	// If there is a file and moves are wanted, unlimited finds the stored wins that this attempt's limits cannot. It may
	// need all the memory, so it locks out the workers' solvers, which hold the lock as readers.
	unlimited *solver.Solver
	memory    sync.RWMutex
}

// A task is one deal on its way through a run.
type task struct {
	Record
	position int64          // in the Source
	final    bool           // the run file has all that this attempt could find
	value    *runfile.Value // the run file's at first, and in the end the one to keep
}

// taskBytes is about how much memory a finished task holds: a line of moves or a listed position adds over a kilobyte.
func (r *run) taskBytes() int64 {
	switch {
	case r.Measure.ProvesLosses && r.Moves && r.Rules.Passes > 0:
		return 128 << 10
	case r.Measure.Take != nil:
		return 3072
	case r.Moves || r.Source.deals.Kind == runfile.Deals:
		return 1536
	}
	return 256
}

// feed walks through the deals, with the results that the run file already has.
func (r *run) feed(put func(task) error) error {
	return r.Source.walk(r.Shard.orWhole(), func(position int64, e Entry) error {
		t := task{Record: Record{Entry: e}, position: position}
		if r.file != nil {
			past, err := r.file.Recall(position)
			if err != nil {
				return err
			}
			t.Result, t.Recalled, t.final = past.Result, past.Final, past.Final
			if r.Measure.Applies(past.Verdict) {
				t.value = past.Value
			}
		}
		return put(t)
	})
}

func (r *run) keep(t *task) error {
	if r.file == nil || t.final {
		return nil
	}
	return r.file.Add(t.position, &runfile.Row{Key: t.key(), Result: t.Result, Value: t.value})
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
