package packed

import "klondike/engine"

// Events is a set of events: the cards that have come out, and those that have gone up.
type Events struct{ Out, Up Set }

// TurnOvers is the events of the first n turn-overs. They take the places that the cards leave free, in each set by turns.
func TurnOvers(n int) Events {
	return Events{Out: (1<<((n+1)/2%64) - 1) << engine.DeckSize, Up: (1<<(n/2%64) - 1) << engine.DeckSize}
}

// And is the events of both sets.
func (e Events) And(f Events) Events { return Events{e.Out & f.Out, e.Up & f.Up} }

// Cards is the cards that have an event in the set.
func (e Events) Cards() Set { return e.Out | e.Up }

// A Guide says which events should wait for which others. It is only a guess, fit for ordering steps.
type Guide struct {
	Waiting Events
	Out, Up [tableSize]Events // by waiting card: what it waits for
}

// Awaited is the cards with an event that a step should still wait for.
func (g *Guide) Awaited(step Step, done Events) Set {
	c := step.Card()
	first, then := &g.Out[c], &g.Up[c]
	return (first.Out&^done.Out | first.Up&^done.Up).If((g.Waiting.Out &^ done.Out).Has(c)) |
		(then.Out&^done.Out | then.Up&^done.Up).If(step.GoesUp() && g.Waiting.Up.Has(c))
}
