package packed

// Progress is a set of events: the cards that have come out, and those that have gone up.
type Progress struct{ Out, Up Set }

// Advice says which events should wait for which others. It is only a guess, fit for ordering steps.
type Advice struct {
	Waiting Progress
	Out, Up [tableSize]Progress // by waiting card: what it waits for
}

// Premature is those of the steps that go against the advice.
func (a *Advice) Premature(s *State, steps *Steps) (lay, raise Set) {
	out := s.Out()
	unmet := func(p Progress) bool { return p.Out&^out|p.Up&^s.Up != 0 }
	for c := range ((steps.Lay | steps.Raise) &^ out & a.Waiting.Out).All {
		if unmet(a.Out[c]) {
			lay |= c.Set()
		}
	}
	raise = lay
	for c := range (steps.Raise & a.Waiting.Up).All {
		if unmet(a.Up[c]) {
			raise |= c.Set()
		}
	}
	return lay, raise
}
