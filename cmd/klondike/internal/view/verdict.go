package view

import (
	"github.com/fatih/color"

	"klondike/solver"
)

// Verdict is the verdict's name, with the reason if it is unknown.
func Verdict(v solver.Verdict, why solver.Reason) string {
	switch v {
	case solver.Winnable:
		return paint(v.String(), color.Bold, color.FgGreen)
	case solver.Unwinnable:
		return paint(v.String(), color.Bold)
	}
	return paint(v.String(), color.Bold, color.FgYellow) + " (" + reason(why) + ")"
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
