package analysis

import (
	"cmp"
	"context"

	"klondike/engine"
	"klondike/solver"
)

// scoreToFollow is the best score, with a short line that is safe to follow one move at a time.
//
// The solver's line is not, for the reason that a guide gives. So it must start as a hint would, in the game that is won by
// reaching that score.
func scoreToFollow(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (*solver.Score, error) {
	best, err := s.Score(ctx, p, r)
	if err == nil {
		best, err = ShortenScore(ctx, p, r, best)
	}
	if err == nil && best.Proved() && len(best.Line) > 0 {
		best.Line, err = lineToFollow(ctx, scorer{s, best.Cards}, p, r, best.Line)
	}
	best.Reason = best.Reason.Within(ctx)
	return &best, cmp.Or(err, cancellation(ctx))
}

// lineToFollow makes a scoring line start with a way forward, if need be and if the limits allow.
func lineToFollow(ctx context.Context, s scorer, p engine.Position, r engine.Rules, line path) (path, error) {
	g := &guide{judge: &judge{ctx: ctx, solver: s, rules: r}, start: p, win: line}
	if r.WorryBack {
		if strict := g.withoutWorryBack(); len(strict.win) > 0 || strict.err != nil {
			g = strict
		} else if way := s.byReversibleMoves(p, r); way != nil {
			return way, nil
		}
	}
	if g.winLeadsForward() {
		return g.win, g.err
	}
	if way := g.wayForward(); way != nil {
		onward, _ := p.After(r, way) // the guide has played it
		if rest := g.solve(onward); rest.Verdict == solver.Winnable {
			line = way.then(rest.Moves...)
		}
	}
	return line, g.err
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

// byReversibleMoves is the nearest way to the score that needs no irreversible move, or nil. With worry-back there may be one:
// 8♥ comes back to take 7♣, so that 8♦ under that can go up, and then 9♦. Such a game stays one, since its moves can be undone.
func (s scorer) byReversibleMoves(p engine.Position, r engine.Rules) path {
	for rearranged, way := range rearrangements(p, r) {
		if rearranged.CardsUp() >= s.cards {
			return way
		}
	}
	return nil
}
