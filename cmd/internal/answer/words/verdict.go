package words

import (
	"strconv"

	"klondike/engine/proof"
	"klondike/solver"
)

// Verdict is the verdict's name, with the reason if it is unknown.
func (s Style) Verdict(v solver.Verdict, why solver.Reason) string {
	if v == solver.Unknown {
		return s.verdictName(v) + " (" + reason(why) + ")"
	}
	return s.verdictName(v)
}

func (s Style) verdictName(v solver.Verdict) string {
	if v == solver.Winnable {
		return s.paint(v.String(), Bold, Green)
	}
	return s.paint(v.String(), Bold)
}

func reason(why solver.Reason) string {
	switch why {
	case solver.OutOfTime, solver.OutOfNodes, solver.OutOfMemory:
		return "stopped by --" + string(why)
	case solver.UnseenCards:
		return "it may hang on the unseen cards"
	default:
		return string(why)
	}
}

// Ruling is the line that answers whether a position can be won. A win's length is given only if it is not nil.
func (s Style) Ruling(v solver.Verdict, why solver.Reason, length *int) string {
	line := "Verdict: " + s.Verdict(v, why)
	if v == solver.Winnable && length != nil {
		line += " in " + Count(*length, "move")
	}
	if v != solver.Unknown {
		line += ", " + only(v == solver.Unwinnable, "even ") + "by a player who knows where every card is"
	}
	return line + "\n"
}

// Checked is the line that says whether a loss has a proof which the checker accepted. Without one, the reason is that of the
// limit, if any, that stopped the search for it.
func Checked(p *proof.Proof, why solver.Reason, wasAskedFor bool) string {
	switch {
	case p != nil:
		return "Checked: a proof of " + Count(p.Cases(), "case") + " holds, by a checker that shares no code with the solver.\n"
	case wasAskedFor:
		return "Not checked: no proof was found (" + reason(why) + ").\n"
	}
	return "Not checked: a short search found no proof to check. With --proof, it goes on until it has one.\n"
}

// VerdictOnly is the line that says what was left out.
func VerdictOnly(v solver.Verdict) string {
	return only(v == solver.Winnable, "The win is as it was found: --verdict-only does not shorten it.\n") +
		only(v == solver.Unwinnable, "Not checked: --verdict-only looks for no proof.\n")
}

// Par is the line that says whether a win is the shortest. It uses that word only for one that is proved.
func Par(p solver.Par) string {
	if p.Proved() {
		return "That is the shortest win: it is proved that none has fewer moves.\n"
	}
	return "A shorter win may exist, of at least " + Count(p.AtLeast, "move") + " (" + reason(p.Reason) + ").\n"
}

// ParSoFar is a proof under way, in a line that has no end.
func ParSoFar(p solver.Par) string {
	return "Winnable. Best so far: " + Count(len(p.Moves), "move") + ". Any win takes at least " + strconv.Itoa(p.AtLeast) + "."
}
