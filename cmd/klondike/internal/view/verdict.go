package view

import (
	"github.com/fatih/color"

	"klondike/solver"
)

// Verdict is the verdict's name, with the reason if it is unknown.
func Verdict(v solver.Verdict, why solver.Reason) string {
	if v == solver.Unknown {
		return verdictName(v) + " (" + reason(why) + ")"
	}
	return verdictName(v)
}

func verdictName(v solver.Verdict) string {
	if v == solver.Winnable {
		return paint(v.String(), color.Bold, color.FgGreen)
	}
	return paint(v.String(), color.Bold)
}

func reason(why solver.Reason) string {
	switch why {
	case solver.OutOfTime, solver.OutOfNodes, solver.OutOfMemory:
		return "stopped by --" + string(why)
	case solver.UnplayableOrder:
		return "the prover's order cannot be played; try --method auto"
	default:
		return string(why)
	}
}

// Result is the line that answers whether a position can be won.
func Result(r solver.Result) string {
	line := "Verdict: " + Verdict(r.Verdict, r.Reason)
	switch r.Verdict {
	case solver.Winnable:
		return line + " in " + Count(len(r.Moves), "move") + ", by a player who knows where every card is\n"
	case solver.Unwinnable:
		return line + ", even by a player who knows where every card is\n"
	}
	return line + "\n"
}
