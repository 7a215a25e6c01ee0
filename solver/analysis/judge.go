package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"klondike/engine"
	"klondike/solver"
)

// A decider is the solver, as far as this package needs it. Tests put a faulty one in its place.
type decider interface {
	Solve(context.Context, engine.Position, engine.Rules) (solver.Result, error)
}

// A judge solves what follows from one position, in each of the ways that its cards were laid. It lasts for one
// hint. Once it has stopped, it finds everything Unknown.
type judge struct {
	ctx    context.Context
	solver decider
	rules  engine.Rules
	start  engine.Position    // as the player sees it
	alive  []*engine.Position // the ways in which start is not known to be lost
	now    Tally              // of start
	win    []engine.Move      // from start, if every card is known
	judged map[engine.Position]Tally
	err    error
}

// admit solves the start, and the position after each of the moves, in one way after another. So when time runs out,
// the moves have all been judged on the same ways, only on fewer.
func (j *judge) admit(ways []*engine.Position, moves []engine.Move) {
	j.judged = map[engine.Position]Tally{}
	results := make([]solver.Result, len(moves))
	for i, way := range ways {
		now := j.solve(*way)
		for k, m := range moves {
			results[k] = j.solveAfter(*way, now, m)
		}
		if i > 0 && j.stopped() {
			return
		}
		j.now = j.now.with(now)
		for k, m := range moves {
			seen, _ := j.start.Play(j.rules, m)
			j.judged[seen] = j.judged[seen].with(results[k])
		}
		if now.Verdict != solver.Unwinnable {
			j.alive = append(j.alive, way)
		}
		if *way == j.start {
			j.win = now.Moves
		}
	}
}

// withoutWorryBack is a judge of the same ways in the stricter game.
func (j *judge) withoutWorryBack() *judge {
	plain := &judge{ctx: j.ctx, solver: j.solver, rules: withoutWorryBack(j.rules), start: j.start, err: j.err}
	plain.admit(j.alive, nil)
	return plain
}

// solveAfter gives the verdict after some moves, without a search if the position's own result decides it.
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
	if follow(next, j.rules, cardMovesOf(before.Moves)) {
		return solver.Result{Verdict: solver.Winnable}
	}
	return j.solve(next)
}

// after is the tally once some moves, which are legal from the start, have been played.
func (j *judge) after(moves ...engine.Move) Tally {
	seen, err := j.start.After(j.rules, moves)
	tally, known := j.judged[seen]
	if known && err == nil {
		return tally
	}
	tally.Unwinnable = j.now.Unwinnable
	for _, way := range j.alive {
		tally = tally.with(j.solveAfter(*way, solver.Result{Moves: j.win}, moves...))
	}
	j.judged[seen] = tally
	return tally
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

func (j *judge) stopped() bool { return j.err != nil || j.ctx.Err() != nil }

// cancellation is the context's error, unless that is a deadline, which only cuts the thinking short. Each analysis asks
// for it last of all, since much of its work stops quietly when the context ends, and would pass for finished.
func cancellation(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return nil
}
