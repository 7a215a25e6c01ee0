package measure

import (
	"context"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/solver"
)

var score = Measure{
	Measure: batch.Measure{
		Name: "score", Take: takeScore, CountsCards: true,
		Meaning: "the most cards on the foundations, for a player who knows every card",
	},
	Row: func(a answer.Solution, r batch.Record) answer.Answer {
		if r.Value == nil { // only in a run file that was edited
			return a
		}
		return a.WithScore(solver.Score{Result: r.Result, Cards: r.Value.Best, AtMost: r.Value.Bound, Line: r.Value.Line})
	},
}

// takeScore keeps no line for a win, which is found again more cheaply than it is stored.
func takeScore(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (solver.Result, *batch.Value, error) {
	best, err := s.Score(ctx, p, r)
	value := &batch.Value{Best: best.Cards, Bound: best.AtMost}
	if best.Verdict != solver.Winnable {
		value.Line = best.Line
	}
	return best.Result, value, err
}
