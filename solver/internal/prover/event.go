package prover

import (
	"klondike/engine"
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// The events lie so that a word of order.Events is a packed.Set.

// outOf is a head or talon card leaving the place where it started. A settled card has no such event.
func outOf(c packed.Card) order.Event { return order.Event(c) }

// upOf is a card going up; with worry-back, for the first time. If the card goes straight up from where it started,
// this counts as just before its outOf, and no other event falls between the two.
func upOf(c packed.Card) order.Event { return 64 + order.Event(c) }

// turnOver is the waste being turned over for the nth time, from 0, when passes are limited. Those that a win does
// not need count as coming after all its other events.
// They lie as in packed.TurnOvers.
func turnOver(n int) order.Event { return order.Event(n%2*64 + engine.DeckSize + n/2) }

// eventOf is the event that a step makes.
func eventOf(step packed.Step) order.Event {
	if step.GoesUp() {
		return upOf(step.Card())
	}
	return outOf(step.Card())
}
