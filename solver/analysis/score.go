package analysis

import (
	"cmp"
	"context"

	"klondike/engine"
	"klondike/solver"
)

// scoreToFollow is the best score, with a line that is safe to follow one move at a time. A win is a short one.
//
// The solver's line is not: as with wins, two positions may each have a line that starts by moving to the other. So
// it must start as a hint does, in the game whose win is that score.
func scoreToFollow(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (*solver.Score, error) {
	best, err := s.Score(ctx, p, r)
	if err == nil && best.Verdict == solver.Winnable {
		best.Line, err = Shorten(ctx, p, r, best.Line)
	}
	if err == nil && best.Proved() && len(best.Line) > 0 {
		best.Line, err = lineToFollow(ctx, scorer{s, best.Cards}, p, r, best.Line)
	}
	best.Reason = best.Reason.Within(ctx)
	return &best, cmp.Or(err, cancellation(ctx))
}

// lineToFollow changes the start of a scoring line, if need be and if the limits allow.
//
// As in recommend, a game that can do without worry-back is advised without it. One that cannot may reach its score by
// shifts alone, which are no progress. Shifts can be undone, so it then stays such a game, and takes the fewest.
func lineToFollow(ctx context.Context, s scorer, p engine.Position, r engine.Rules, line path) (path, error) {
	j := &judge{
		ctx: ctx, solver: s, rules: r, start: p,
		alive: []*engine.Position{&p}, now: Tally{Winnable: 1}, win: line, judged: map[engine.Position]Tally{},
	}
	if r.WorryBack {
		if plain := j.withoutWorryBack(); plain.now.Winnable > 0 || plain.err != nil {
			j = plain
		} else if shifts, enough := shiftsToScore(p, r, s.cards); enough {
			return shifts, nil
		}
	}
	if j.alongWin() != nil {
		return j.win, j.err
	}
	if forward := j.wayForward(); forward != nil {
		onward, _ := p.After(r, forward) // the judge has played it
		if rest := j.solve(onward); rest.Verdict == solver.Winnable {
			line = forward.then(rest.Moves...)
		}
	}
	return line, j.err
}

// shiftsToScore is the fewest shifts that leave so many cards up, if any do.
func shiftsToScore(p engine.Position, r engine.Rules, cards int) (_ path, enough bool) {
	for shifted, shifts := range arrangements(p, r) {
		if shifted.CardsUp() >= cards {
			return shifts, true
		}
	}
	return nil, false
}

// A scorer decides the game that is won by getting so many cards up.
type scorer struct {
	solver *solver.Solver
	cards  int
}

func (s scorer) Solve(ctx context.Context, p engine.Position, r engine.Rules) (solver.Result, error) {
	switch best, err := s.solver.Score(ctx, p, r); {
	case err != nil:
		return solver.Result{}, err
	case best.Cards >= s.cards:
		return solver.Result{Verdict: solver.Winnable, Moves: best.Line}, nil
	case best.AtMost < s.cards:
		return solver.Result{Verdict: solver.Unwinnable}, nil
	default:
		return solver.Result{Reason: best.Reason}, nil
	}
}
