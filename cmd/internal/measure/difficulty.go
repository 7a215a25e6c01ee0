package measure

import (
	"context"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

var difficulty = Measure{
	Measure: batch.Measure{
		Name: "difficulty", Take: takeDifficulty, WinnableOnly: true,
		Meaning: "wins of the simple player in 32 attempts at a winnable deal",
	},
	Row: func(a answer.Solution, r batch.Record) answer.Answer {
		if r.Value == nil {
			return answer.Rated{Solution: a}
		}
		return a.Rated(analysis.SimpleWins(r.Value.Best))
	},
}

// takeDifficulty rates only a winnable deal. The value is always exact: the attempts are too quick to be worth a limit.
func takeDifficulty(
	ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules,
) (solver.Result, *batch.Value, error) {
	result, err := s.Solve(ctx, p, r)
	if err != nil || result.Verdict != solver.Winnable {
		return result, nil, err
	}
	wins, err := analysis.CountSimpleWins(ctx, p, r)
	return result, &batch.Value{Best: int(wins), Bound: int(wins)}, err
}
