package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"klondike/engine"
	"klondike/solver"
)

// A decider is the solver, as far as this package needs it.
type decider interface {
	Solve(context.Context, engine.Position, engine.Rules) (solver.Result, error)
}

// A judge solves the many positions of one analysis. It keeps the first error, and once it has one, or its context has ended,
// it finds everything Unknown. So its caller need only look at err when it has finished.
type judge struct {
	ctx    context.Context
	solver decider
	rules  engine.Rules
	err    error
}

func (j *judge) solve(p engine.Position) solver.Result {
	result := solver.Result{Reason: solver.Interrupted}
	if !j.stopped() {
		result, j.err = j.solver.Solve(j.ctx, p, j.rules)
	}
	result.Reason = result.Reason.Within(j.ctx)
	j.err = cmp.Or(j.err, cancellation(j.ctx))
	return result
}

// solveAfter gives the verdict after some moves, from a position whose own result is known. It needs no search if that position
// is lost, if one move leads back to it, or if its win still works.
func (j *judge) solveAfter(p engine.Position, before solver.Result, moves ...engine.Move) solver.Result {
	next, err := p.After(j.rules, moves)
	if err != nil {
		j.err = cmp.Or(j.err, fmt.Errorf("%w: a hint tried an illegal move: %w", solver.ErrFault, err))
		return solver.Result{}
	}
	undo := engine.Move{Card: moves[0].Card, From: moves[0].To, To: moves[0].From}
	if back, err := next.Play(j.rules, undo); before.Verdict == solver.Unwinnable || err == nil && back == p {
		return before
	}
	if follow(next, j.rules, before.Moves) {
		return solver.Result{Verdict: solver.Winnable}
	}
	return j.solve(next)
}

func (j *judge) stopped() bool { return j.err != nil || j.ctx.Err() != nil }

// cancellation is the context's error, unless that is a deadline, which only cuts the thinking short. Each analysis asks
// for it last of all, since much of its work stops quietly when the context ends, and would pass for finished.
func cancellation(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return nil
}
