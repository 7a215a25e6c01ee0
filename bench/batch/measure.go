package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"klondike/bench/batch/internal/runfile"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver"
)

// A Measure takes one whole number from each deal, beside its verdict. The zero Measure takes only the verdict.
type Measure struct {
	Name string // tells its run files from those of other measures

	// Take is called in place of Solve. The value is nil if the deal has none, or may have none. If it is inexact, the
	// result's Reason names the limit that is to blame.
	Take func(context.Context, *solver.Solver, engine.Position, engine.Rules) (solver.Result, *Value, error)
}

// A Value is a deal's measure. The true one lies between Best and Bound, whichever is the higher. Neither is negative.
type Value struct {
	Best  int           // the best that was reached
	Bound int           // nothing better can be
	Line  []engine.Move // that reach Best, if the measure has any; a Record has them only under Plan.Moves
}

// Exact reports whether the record's value is the true one or, if it has none, whether that is certain.
func (r *Record) Exact() bool {
	if r.Value == nil {
		return r.Verdict != solver.Unknown
	}
	return r.Value.Best == r.Value.Bound
}

// measure is the work on one deal of a plan that has a Measure.
func (r *run) measure(ctx context.Context, s *solver.Solver, t *task) (err error) {
	if !t.stored {
		err = r.improve(ctx, s, t)
	}
	if t.value != nil {
		t.Value = &Value{Best: t.value.Best, Bound: t.value.Bound}
	}
	if t.Verdict != solver.Unknown && t.Exact() {
		t.Reason = "" // two attempts that were both stopped can still meet
	}
	if !r.Moves {
		t.Moves = nil
	} else if err == nil {
		err = r.giveMoves(ctx, s, t)
	}
	return err
}

// improve takes the measure, and joins it to what the run file has, so that no verdict, line or bound is lost.
func (r *run) improve(ctx context.Context, s *solver.Solver, t *task) error {
	if r.wins != nil {
		r.wins.memory.RLock()
		defer r.wins.memory.RUnlock()
	}
	began := time.Now()
	result, taken, err := r.Measure.Take(ctx, s, t.Deal(), r.Rules)
	if !errors.Is(err, solver.ErrFault) && (result.Reason == solver.Interrupted || err != nil && errors.Is(err, ctx.Err())) {
		return ctx.Err()
	} else if err != nil {
		return t.blame(err)
	}
	fresh := taken.stored()
	joined, agree := runfile.Tighten(t.value, fresh)
	switch result.Verdict = cmp.Or(result.Verdict, t.Verdict); {
	case t.Verdict != solver.Unknown && t.Verdict != result.Verdict:
		return t.contradicted(t.Verdict, result.Verdict)
	case !agree:
		return t.contradicted(t.value, fresh)
	}
	result.Elapsed = time.Since(began)
	t.Result, t.value = result, joined
	return nil
}

func (t *task) contradicted(stored, found fmt.Stringer) error {
	return t.blame(fmt.Errorf("%w, or in the run file: the deal is stored as %v, and is now found %v",
		solver.ErrFault, stored, found))
}

func (v *Value) stored() *runfile.Value {
	if v == nil {
		return nil
	}
	names := make([]string, len(v.Line))
	for i, m := range v.Line {
		names[i] = m.String()
	}
	return &runfile.Value{Best: v.Best, Bound: v.Bound, Line: strings.Join(names, " ")}
}

// giveMoves fills in the value's line, and the win. A line that wins serves as the win, and so saves a solve.
func (r *run) giveMoves(ctx context.Context, s *solver.Solver, t *task) (err error) {
	deal := t.Deal()
	if t.value != nil && t.value.Line != "" {
		reader := notation.Reader{Rules: r.Rules}
		if t.Value.Line, err = reader.Moves(strings.NewReader(t.value.Line), deal); err != nil {
			return t.blame(fmt.Errorf("%w, or in the run file: the moves to its value do not replay: %w", solver.ErrFault, err))
		}
		if t.Verdict == solver.Winnable && engine.Verify(deal, r.Rules, t.Value.Line) == nil {
			t.Moves = t.Value.Line
		}
	}
	if t.Verdict != solver.Winnable || len(t.Moves) > 0 || r.wins == nil {
		return nil
	}
	again, err := r.wins.solveAgain(ctx, s, deal, r.Rules)
	if err != nil {
		return t.blame(err)
	} else if again.Reason == solver.Interrupted {
		return ctx.Err()
	}
	t.Moves = again.Moves
	return nil
}
