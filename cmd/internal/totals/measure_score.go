package totals

import (
	"context"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/solver"
)

var score = Measure{
	Measure: batch.Measure{Name: "score", Take: takeScore},
	meaning: "the most cards on the foundations, for a player who knows every card",
	most:    engine.DeckSize,
	row: func(a answer.Solution, r batch.Record) answer.Answer {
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

// countsCards reports whether the summary's values are cards on the foundations, which is what Vegas pays for.
func countsCards(s *report.Summary) bool { return s.Measure == score.Name || s.Measure == play.Name }

// vegasReturn is the mean gain in dollars. It is unknown unless every deal was played as a Vegas game.
func vegasReturn(s *report.Summary) estimate {
	if !countsCards(s) || !s.Rules.IsVegas() || s.FaceUpUnasked > 0 {
		return unknown
	}
	cards := meanOf(s)
	return estimate{words.Return(cards.mean), words.Return(cards.low), words.Return(cards.high)}
}

func shownReturn(s *report.Summary) shown {
	return shown{vegasReturn(s), func(x float64) string { return words.Dollars(x, 2) }}
}
