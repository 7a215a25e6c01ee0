package words

import (
	"fmt"
	"strings"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// Hint shows the board, the verdict or the share of winnable samples after each move, and the recommendation.
func (s Style) Hint(p engine.Position, r engine.Rules, h analysis.Hint) string {
	next := h.Best // towards a win, or else towards the best score
	if h.Score != nil && len(h.Score.Line) > 0 {
		next = &h.Score.Line[0]
	}
	var marked []engine.Card
	if h.Plan != nil {
		marked = planned(*h.Plan)
	} else if next != nil && !next.IsDraw() {
		marked = append(marked, next.Card)
	}

	var text strings.Builder
	fmt.Fprintln(&text, s.Board(p, marked...))
	if h.Samples == 0 {
		fmt.Fprintf(&text, "Verdict: %s\n\n", s.Verdict(h.Verdict(), h.Reason))
	} else {
		fmt.Fprintf(&text, "Winnable in %d of %s of how the unseen cards could lie.\n", h.Winnable, Count(h.Samples, "sample"))
		text.WriteString("A share assumes perfect knowledge afterwards, so it overstates your real chances.\n\n")
	}
	for _, after := range h.Moves {
		fmt.Fprintf(&text, "  %-7v %s %s\n", after.Move, s.tally(after.Tally, h.Samples), s.Move(p, r, after.Move))
	}
	text.WriteString(only(len(h.Moves) > 0, "\n"))
	if h.Plan != nil {
		return text.String() + s.Plan(p, r, *h.Plan) + s.Options(p, r, *h.Plan)
	}
	fmt.Fprintln(&text, s.recommendation(p, r, h))
	if h.Score != nil {
		text.WriteString(Score(*h.Score, r))
		if next != nil {
			fmt.Fprintln(&text, "Towards it:", s.Move(p, r, *next))
		}
	}
	return text.String()
}

func (s Style) tally(t analysis.Tally, samples int) string {
	if samples == 0 { // padded by hand, since colour codes take no room
		return s.verdictName(t.Verdict()) + strings.Repeat(" ", len("unwinnable ")-len(t.Verdict().String()))
	}
	return fmt.Sprintf("%5.1f%% ", 100*t.Share()) + only(t.Unknown > 0, fmt.Sprintf("(%d unknown) ", t.Unknown))
}

func (s Style) recommendation(p engine.Position, r engine.Rules, h analysis.Hint) string {
	switch {
	case h.Best != nil:
		return "Recommended: " + s.Move(p, r, *h.Best)
	case p.Won():
		return "The game is won."
	case len(h.Moves) == 0:
		return "There is no legal move."
	case h.Verdict() != solver.Unwinnable:
		return "No win was found: " + reason(h.Reason) + "."
	}
	return "No move wins."
}
