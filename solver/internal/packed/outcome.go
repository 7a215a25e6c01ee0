package packed

// An Outcome is what a stage of the solver found out about a Deal.
type Outcome uint8

// The outcomes. The zero value claims nothing.
const (
	Undecided Outcome = iota
	Won
	Lost
)
