package packed

// A StepSet is some cards to lay, and some to raise.
type StepSet struct{ Lay, Raise Set }

// Set is the set of this step alone.
func (s Step) Set() StepSet {
	c := s.Card().Set()
	return StepSet{c.If(!s.GoesUp()), c.If(s.GoesUp())}
}

// BothSteps is the laying and the raising of these cards.
func BothSteps(cards Set) StepSet { return StepSet{cards, cards} }

// Cards is the cards that move.
func (s StepSet) Cards() Set { return s.Lay | s.Raise }

// IsEmpty reports whether there is no step.
func (s StepSet) IsEmpty() bool { return s.Cards() == 0 }

// Meets reports whether the two sets have a step in common.
func (s StepSet) Meets(t StepSet) bool { return s.Lay&t.Lay|s.Raise&t.Raise != 0 }

// Has reports whether a step is in the set.
func (s StepSet) Has(step Step) bool { return s.Meets(step.Set()) }

// Or is the steps of either set.
func (s StepSet) Or(t StepSet) StepSet { return StepSet{s.Lay | t.Lay, s.Raise | t.Raise} }

// And is the steps of both sets.
func (s StepSet) And(t StepSet) StepSet { return StepSet{s.Lay & t.Lay, s.Raise & t.Raise} }

// Without is the steps that are not in t.
func (s StepSet) Without(t StepSet) StepSet { return StepSet{s.Lay &^ t.Lay, s.Raise &^ t.Raise} }

// All yields the lays and then the raises, each from the lowest card.
func (s StepSet) All(yield func(Step) bool) {
	for cards := s.Lay; cards != 0; cards = cards.Rest() {
		if !yield(Lay(cards.First())) {
			return
		}
	}
	for cards := s.Raise; cards != 0; cards = cards.Rest() {
		if !yield(Raise(cards.First())) {
			return
		}
	}
}
