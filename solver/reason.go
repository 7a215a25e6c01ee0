package solver

import (
	"context"
	"errors"

	"klondike/solver/internal/budget"
)

// A Reason says why a verdict is Unknown, or why a Par or a Score is not proved.
type Reason string

// The reasons.
const (
	OutOfTime       Reason = "timeout"
	OutOfNodes      Reason = "max-nodes"
	OutOfMemory     Reason = "memory"
	Interrupted     Reason = "interrupted"      // the context ended
	UnseenCards     Reason = "unseen-cards"     // of an analysis, if the verdict hangs on how they lie
	UnplayableOrder Reason = "unplayable-order" // only in results that an earlier release stored
)

var reasons = [...]Reason{
	budget.Nodes:     OutOfNodes,
	budget.Time:      OutOfTime,
	budget.Memory:    OutOfMemory,
	budget.Cancelled: Interrupted,
}

// Within is the reason as it should be reported by a caller whose time limit is the context's deadline.
//
// A Solver's own time limit is Options.Timeout, so it says Interrupted however its context ends. But an answer that takes
// many solves, such as a hint, has one deadline for them all. If that is what ended the context, time has run out.
func (r Reason) Within(ctx context.Context) Reason {
	if r == Interrupted && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return OutOfTime
	}
	return r
}
