package answer

import (
	"context"

	"klondike/solver"
)

// parKey is the key that only an answer about the shortest win has. Its value is null if there is no win.
type parKey struct {
	Shortest *parJSON `json:"shortest"`
}

type parJSON struct {
	Proved  bool `json:"proved"`
	AtLeast int  `json:"at_least"`
}

// WithPar is the solution with what is known of the shortest win, in place of its own verdict and moves.
func (a Solution) WithPar(par solver.Par) Solution {
	a = a.solution(par.Result)
	a.parKey = new(parKey)
	if par.Verdict == solver.Winnable {
		a.par, a.Shortest = &par, &parJSON{par.Proved(), par.AtLeast}
	}
	return a
}

// solveShortest solves the game, and proves its shortest win for as long as the limits allow.
func (g *game) solveShortest(ctx context.Context, s *solver.Solver, watch func(solver.Par)) (Solution, error) {
	par, err := s.Shortest(ctx, g.position, g.Rules, watch)
	par.Reason = par.Reason.Within(ctx)
	return Solution{game: *g}.WithPar(par), fromSolver(err)
}
