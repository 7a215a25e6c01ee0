package measure

import (
	"context"
	"fmt"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

var play = Measure{
	Measure: batch.Measure{
		Name: "play", Take: takePlay, CountsCards: true, IsPlayed: true, Player: analysis.PlayerName,
		Meaning: "cards on the foundations, for a player who does not peek",
	},
	Row: func(a answer.Solution, r batch.Record) answer.Answer {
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
