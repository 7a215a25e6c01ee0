package analysis

import (
	"cmp"
	"context"
	"errors"

	"klondike/engine"
	"klondike/solver"
)

// A judge solves what follows from one position, in each of the ways that its cards were laid. It lasts for one
// hint. Once it has stopped, it finds everything Unknown.
type judge struct {
	ctx    context.Context
	solver *solver.Solver
	rules  engine.Rules
	start  engine.Position   // as the player sees it
	alive  []engine.Position // the ways in which start is not known to be lost
	now    Tally             // of start
	win    []engine.Move     // from start, if every card is known
	judged map[engine.Position]Tally
	err    error
}

func newJudge(ctx context.Context, s *solver.Solver, r engine.Rules, p engine.Position, ways []engine.Position) *judge {
	j := &judge{ctx: ctx, solver: s, rules: r, start: p, judged: map[engine.Position]Tally{}}
	for _, way := range ways {
		result := j.solve(way, &j.now)
		if result.Verdict != solver.Unwinnable {
			j.alive = append(j.alive, way)
		}
		if way == p && len(result.Moves) > 0 {
			j.win = result.Moves
			next, _ := p.Play(r, j.win[0])
			j.judged[next] = j.now // so a win gives some advice, whatever limit is met later
		}
	}
	return j
}

func (j *judge) stopped() bool { return j.err != nil || j.ctx.Err() != nil }

// after is the tally once some moves, which are legal from the start, have been played.
func (j *judge) after(moves ...engine.Move) Tally {
	seen, _ := j.start.After(j.rules, moves)
	tally, known := j.judged[seen]
	if known {
		return tally
	}
	tally.Unwinnable = j.now.Unwinnable
	for _, way := range j.alive {
		next, err := way.After(j.rules, moves)
		j.err = cmp.Or(j.err, err)
		j.solve(next, &tally)
	}
	j.judged[seen] = tally
	return tally
}

func (j *judge) solve(p engine.Position, count *Tally) (result solver.Result) {
	if !j.stopped() {
		result, j.err = j.solver.Solve(j.ctx, p, j.rules)
	}
	if errors.Is(j.ctx.Err(), context.DeadlineExceeded) {
		result.Reason = solver.OutOfTime
	} else {
		j.err = cmp.Or(j.err, j.ctx.Err())
	}
	switch result.Verdict {
	case solver.Winnable:
		count.Winnable++
	case solver.Unwinnable:
		count.Unwinnable++
	default:
		count.Unknown++
		count.Reason = result.Reason
	}
	return result
}
