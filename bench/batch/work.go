package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"klondike/bench/batch/internal/runfile"
	"klondike/bench/stats"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver"
)

// work is all that a worker does with one deal.
func (r *run) work(ctx context.Context, s *solver.Solver, t *task) error {
	if !t.final {
		if err := r.improve(ctx, s, t); err != nil {
			return err
		}
	}
	if t.value != nil {
		t.Value = &Value{Best: t.value.Best, Bound: t.value.Bound}
	}
	isUnproved := r.Measure.ProvesLosses && t.Verdict == solver.Unwinnable && t.Value == nil
	if t.Verdict != solver.Unknown && !isUnproved && (t.Value == nil || t.Exact()) {
		t.Reason = "" // one attempt's bound can meet another's best, though a limit stopped both
	}
	if r.Moves {
		return r.giveMoves(ctx, s, t)
	}
	t.Moves, t.Proof = nil, nil
	return nil
}

// improve solves or measures the deal, and joins that to what the run file has, so that no verdict, line or bound is lost.
func (r *run) improve(ctx context.Context, s *solver.Solver, t *task) error {
	result, value, err := r.take(ctx, s, t.Deal(), r.Measure)
	interrupted := result.Reason == solver.Interrupted || err != nil && errors.Is(err, ctx.Err())
	if interrupted && !errors.Is(err, solver.ErrFault) {
		return ctx.Err()
	} else if err != nil {
		return t.blame(err)
	}
	result.Verdict = cmp.Or(result.Verdict, t.Verdict)
	if t.Verdict != solver.Unknown && t.Verdict != result.Verdict {
		return t.contradicted(t.Verdict, result.Verdict)
	}
	found := value.stored()
	joined, agree := runfile.Tighten(t.value, found)
	switch {
	case agree:
	case r.Measure.IsPlayed && t.value.Best != t.value.Bound: // a game that was cut short may have gone another way
		joined = found
	case r.file.HasAnotherPlayer(): // who finished the game, so only its verdict was wanted
		joined = t.value
	default:
		return t.contradicted(t.value, found)
	}
	t.Result, t.value = result, joined
	return nil
}

// take is the only use of a worker's solver.
func (r *run) take(ctx context.Context, s *solver.Solver, deal engine.Position, m Measure) (solver.Result, *Value, error) {
	if r.unlimited != nil {
		r.memory.RLock()
		defer r.memory.RUnlock()
	}
	if m.Take == nil {
		result, err := s.Solve(ctx, deal, r.Rules)
		return result, nil, err
	}
	began := time.Now()
	result, value, err := m.Take(ctx, s, deal, r.Rules)
	result.Elapsed = time.Since(began)
	return result, value, err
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
	return &runfile.Value{Bounded: stats.Bounded{Best: v.Best, Bound: v.Bound}, Line: strings.Join(names, " ")}
}

// giveMoves fills in the value's line, and the win. A line that wins serves as the win, and so saves a solve.
func (r *run) giveMoves(ctx context.Context, s *solver.Solver, t *task) error {
	if t.value != nil && t.value.Line != "" {
		deal := t.Deal()
		line, err := notation.Reader{Rules: r.Rules}.Moves(strings.NewReader(t.value.Line), deal)
		if err != nil {
			return t.blame(fmt.Errorf("%w, or in the run file: the moves to its value do not replay: %w", solver.ErrFault, err))
		}
		t.Value.Line = line
		if t.Verdict == solver.Winnable && engine.Verify(deal, r.Rules, line) == nil {
			t.Moves = line
		}
	}
	if r.Measure.ProvesLosses && t.value != nil && t.Proof == nil {
		return r.proveAgain(ctx, s, t)
	}
	if t.Verdict == solver.Winnable && len(t.Moves) == 0 && r.unlimited != nil {
		return r.winAgain(ctx, s, t)
	}
	return nil
}

// winAgain finds the moves of a win that the run file holds only as a verdict, whatever this attempt's method, timeout
// and node limit. If memory is too short, the deal stays winnable, with no moves.
func (r *run) winAgain(ctx context.Context, s *solver.Solver, t *task) error {
	again, _, err := r.take(ctx, s, t.Deal(), Measure{})
	if err == nil && again.Verdict == solver.Unknown {
		r.memory.Lock()
		defer r.memory.Unlock()
		again, err = r.unlimited.Solve(ctx, t.Deal(), r.Rules)
	}
	switch {
	case err != nil:
		return t.blame(err)
	case again.Reason == solver.Interrupted:
		return ctx.Err()
	case again.Verdict == solver.Unwinnable:
		return t.contradicted(t.Verdict, again.Verdict)
	case again.Verdict == solver.Winnable && r.Measure.Take == nil:
		t.Result, t.Recalled = again, false // with no value, nothing in the record comes from the file any more
	}
	t.Moves = again.Moves
	return nil
}

// proveAgain is like winAgain, for a loss of whose proof the run file holds only the size.
func (r *run) proveAgain(ctx context.Context, s *solver.Solver, t *task) error {
	again, _, err := r.take(ctx, s, t.Deal(), r.Measure)
	if err == nil && again.Proof == nil {
		r.memory.Lock()
		defer r.memory.Unlock()
		again, _, err = r.Measure.Take(ctx, r.unlimited, t.Deal(), r.Rules)
	}
	switch {
	case err != nil:
		return t.blame(err)
	case again.Reason == solver.Interrupted:
		return ctx.Err()
	case again.Verdict == solver.Winnable:
		return t.contradicted(t.Verdict, again.Verdict)
	}
	t.Proof = again.Proof
	return nil
}
