package words

import (
	"fmt"

	"klondike/solver"
	"klondike/solver/analysis"
)

// A Grade is what is known of how hard a winnable deal is. A part is nil if a limit left it open, and Reason then names that.
type Grade struct {
	SimpleWins analysis.SimpleWins
	FairWin    *bool
	Length     *int
	Par        *solver.Par // nil too if it was not asked for
	Reason     solver.Reason
}

// Grade is a line for each part.
func (s Style) Grade(g Grade) string {
	unknown := "not known (" + reason(g.Reason) + ").\n"
	fair, length := unknown, unknown
	if g.FairWin != nil && *g.FairWin {
		fair = "our player wins it.\n"
	} else if g.FairWin != nil {
		fair = "our player loses it, so a win is likely to take luck or undo.\n"
	}
	if g.Length != nil {
		length = Count(*g.Length, "move") + ", in a short win.\n"
	}
	if g.Par != nil {
		length = Count(*g.Length, "move") + ". " + Par(*g.Par)
	}
	return fmt.Sprintf("Difficulty: %s. A simple player wins %d of 32 attempts.\nWithout peeking: %sLength: %s",
		s.paint(string(g.SimpleWins.Difficulty()), Bold), g.SimpleWins, fair, length)
}
