package words

import (
	"fmt"
	"strings"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// Advice shows a hint: the board, each move's outlook, and the recommendation.
func (s Style) Advice(p engine.Position, r engine.Rules, a analysis.Hint) string {
	var text strings.Builder
	var marked []engine.Card
	if m := recommended(a); a.Plan != nil {
		marked = planned(*a.Plan)
	} else if m != nil && !m.IsDraw() {
		marked = append(marked, m.Card)
	}
	fmt.Fprintln(&text, s.Board(p, marked...))
	if a.Samples == 0 {
		fmt.Fprintf(&text, "Verdict: %s\n\n", s.Verdict(a.Verdict(), a.Reason))
	} else {
		fmt.Fprintf(&text, "Winnable in %d of %s of how the unseen cards could lie.\n", a.Winnable, Count(a.Samples, "sample"))
		text.WriteString("A share assumes perfect knowledge afterwards, so it overstates your real chances.\n\n")
	}
	for _, outlook := range a.Moves {
		fmt.Fprintf(&text, "  %-7v %s %s\n", outlook.Move, s.prospect(outlook.Tally, a.Samples), s.Move(p, r, outlook.Move))
	}
	if len(a.Moves) > 0 {
		text.WriteString("\n")
	}
	if a.Plan != nil {
		return text.String() + s.Plan(p, r, *a.Plan)
	}
	return text.String() + s.recommendation(p, r, a) + "\n" + s.towardsScore(p, r, a)
}

// recommended is the move towards a win, or else towards the best score, if there is one.
func recommended(a analysis.Hint) *engine.Move {
	if a.Score != nil && len(a.Score.Line) > 0 {
		return &a.Score.Line[0]
	}
	return a.Best
}

func (s Style) towardsScore(p engine.Position, r engine.Rules, a analysis.Hint) string {
	switch m := recommended(a); {
	case a.Score == nil:
		return ""
	case m == nil:
		return Score(*a.Score, r)
	default:
		return Score(*a.Score, r) + "Towards it: " + s.Move(p, r, *m) + "\n"
	}
}

func (s Style) prospect(t analysis.Tally, samples int) string {
	switch {
	case samples == 0:
		return s.verdictName(t.Verdict()) + strings.Repeat(" ", len("unwinnable ")-len(t.Verdict().String()))
	case t.Unknown > 0:
		return fmt.Sprintf("%5.1f%% (%d unknown) ", 100*t.Share(), t.Unknown)
	}
	return fmt.Sprintf("%5.1f%% ", 100*t.Share())
}

func (s Style) recommendation(p engine.Position, r engine.Rules, a analysis.Hint) string {
	switch {
	case a.Best != nil:
		return "Recommended: " + s.Move(p, r, *a.Best)
	case p.Won():
		return "The game is won."
	case len(a.Moves) == 0:
		return "There is no legal move."
	case a.Verdict() != solver.Unwinnable:
		return "No win was found: " + reason(a.Reason) + "."
	}
	return "No move wins."
}
