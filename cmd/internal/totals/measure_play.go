package totals

import (
	"context"
	"fmt"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

var play = Measure{
	Measure: batch.Measure{Name: report.PlayMeasure, Take: takePlay},
	meaning: "cards on the foundations, for a player who does not peek",
	most:    engine.DeckSize,
	row: func(a answer.Solution, r batch.Record) answer.Answer {
		if r.Value == nil { // only in a run file that was edited
			return a
		}
		return a.Played(r.Value.Best, r.Value.Line)
	},
}

// takePlay solves the deal as well, and plays it whatever the verdict, so that each is a check on the other.
func takePlay(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (solver.Result, *batch.Value, error) {
	result, err := s.Solve(ctx, p, r)
	if err != nil {
		return result, nil, err
	}
	out, err := analysis.Play(ctx, s, p, r, nil)
	value := &batch.Value{Best: out.Cards, Bound: out.Cards, Line: out.Moves}
	switch won := out.Cards == engine.DeckSize; {
	case won && result.Verdict == solver.Unwinnable:
		err = fmt.Errorf("%w: the player won a deal that was found unwinnable", solver.ErrFault)
	case won:
		result.Verdict, result.Reason, result.Moves = solver.Winnable, "", out.Moves
	case out.Reason != "":
		value.Bound, result.Reason = engine.DeckSize, out.Reason
	}
	return result, value, err
}

type winsJSON struct {
	Won     int64   `json:"won"`
	WinRate float64 `json:"win_rate"`
	Low     float64 `json:"win_ci_low"`
	High    float64 `json:"win_ci_high"`
}

// fairWins is the player's record, or nil if the summary is of another measure. A game that a limit cut short counts as
// lost for the low end of the interval, and as won for the high end.
func fairWins(s *report.Summary) *winsJSON {
	if s.Measure != play.Name {
		return nil
	}
	games := s.Wins()
	return &winsJSON{games.Winnable, games.Rate(), games.Interval().Low, games.Interval().High}
}

func shownFairWins(s *report.Summary) shown {
	if wins := fairWins(s); wins != nil && s.Values.Count() > 0 {
		return shown{estimate{wins.WinRate, wins.Low, wins.High}, func(x float64) string { return fmt.Sprintf("%.2f%%", 100*x) }}
	}
	return shown{unknown, func(float64) string { return "" }}
}
