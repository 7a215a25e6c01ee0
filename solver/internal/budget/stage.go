package budget

import "klondike/solver/internal/packed"

// A Stage is a way to decide a deal. It can be run for so many nodes, and then again from where it stopped.
type Stage interface {
	Run(m *Meter, nodes int64) packed.Outcome
	AppendLine([]packed.Step) []packed.Step // the steps of the win that Run found
}
