package prover

import (
	"math"

	"klondike/solver/internal/packed"
)

// Activity says how often and how lately each step was part of a jam. Freeing the least active first keeps the
// clauses on one subject, until that is resolved.
type activity struct {
	of   [128]float32
	bump float32
}

func (a *activity) least(steps stepSet) packed.Step {
	lowest := uint64(math.MaxUint64)
	for m := steps.lay; m != 0; m = m.Rest() {
		lowest = min(lowest, a.rank(packed.Lay(m.First())))
	}
	for m := steps.raise; m != 0; m = m.Rest() {
		lowest = min(lowest, a.rank(packed.Raise(m.First())))
	}
	return packed.Step(lowest)
}

// rank sorts as the step's activity does, and ends in the step. A positive float's bits sort as it does.
func (a *activity) rank(step packed.Step) uint64 {
	return uint64(math.Float32bits(a.of[step%128]))<<8 | uint64(step)
}

func (a *activity) raise(steps stepSet) {
	const growth, ceiling = 1.05, 1e30
	for step := range steps.all {
		a.of[step%128] += a.bump
	}
	if a.bump *= growth; a.bump > ceiling {
		for i := range a.of {
			a.of[i] /= ceiling
		}
		a.bump /= ceiling
	}
}
