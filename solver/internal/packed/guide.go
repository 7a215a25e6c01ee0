package packed

// Events is a set of events: the cards that have come out, and those that have gone up.
type Events struct{ Out, Up Set }

// A Guide says which events should wait for which others. It is only a guess, fit for ordering steps.
type Guide struct {
	Waiting Events
	Out, Up [tableSize]Events // by waiting card: what it waits for
}

// Premature is those of the steps that go against the guide.
func (a *Guide) Premature(s *State, steps *Steps) (lay, raise Set) {
	out := s.Out()
	unmet := func(p Events) bool { return p.Out&^out|p.Up&^s.Up != 0 }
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
