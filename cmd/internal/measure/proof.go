package measure

import (
	"context"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/solver"
)

var proof = Measure{
	Measure: batch.Measure{Name: "proof", Take: takeProof, ProvesLosses: true, Meaning: "cases in the checked proof of a loss"},
	Row:     func(a answer.Solution, _ batch.Record) answer.Answer { return a.WithProof() },
}

func takeProof(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (solver.Result, *batch.Value, error) {
	result, err := s.SolveAndProve(ctx, p, r, solver.UntilFound)
	if result.Proof == nil {
		return result, nil, err
	}
	cases := result.Proof.Cases()
	return result, &batch.Value{Best: cases, Bound: cases}, err
}
