package measure

import (
	"context"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/solver"
)

var shortest = Measure{
	Measure: batch.Measure{Name: "shortest", Take: takeShortest, WinnableOnly: true, Meaning: "moves in the best win found"},
	Row: func(a answer.Solution, r batch.Record) answer.Answer {
		par := solver.Par{Result: r.Result}
		if r.Value != nil {
			par.AtLeast = r.Value.Bound
		}
		return a.WithPar(par)
	},
}

func takeShortest(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (solver.Result, *batch.Value, error) {
	par, err := s.Shortest(ctx, p, r, nil)
	if err != nil || par.Verdict != solver.Winnable {
		return par.Result, nil, err
	}
	return par.Result, &batch.Value{Best: len(par.Moves), Bound: par.AtLeast, Line: par.Moves}, nil
}
