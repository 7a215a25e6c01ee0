// Package packed is Klondike in a few machine words: the state that the search walks, its steps and its exact key.
//
// Two cards of one rank and colour are twins, and the two cards that a card can lie on are its parents. If 7♥ lies on 8♠
// and 8♣ shows, 7♥ can hop across and back for free. So the state forgets which parent holds it, and which column a moved
// card is in (an idea from lonelybot). What is left of the columns is the slot rule: no pair of twins has more loose
// cards than it has parents showing, and no more than seven columns are in use. Draws are forgotten too: a step takes any
// talon card that drawing would bring to the top of the waste.
package packed

import "klondike/engine"

// A State is a position, with a Deal to read it by. A card in none of its sets is still covered.
type State struct {
	Up    Set // on the foundations
	Loose Set // showing, and lying on a parent, or a king at the bottom of a column
	Heads Set // showing, and lying where it started, on a card that it hides or alone in its column
	Talon Set // in the waste or the stock

	cardsKey      Key
	places        Places // the talon again, in drawing order
	ahead         Places // the top of the waste, and the stock
	cursor        uint8  // cards in the waste
	turnOversLeft uint8  // if passes are limited
}

// Won reports whether only loose cards are left. Then the lowest of them can always go up.
func (s *State) Won() bool { return s.Heads|s.Talon == 0 }

// Showing is the column cards that can hold a child.
func (s *State) Showing() Set { return s.Heads | s.Loose }

// Out is the cards that have left the place where they started, or are free to.
func (s *State) Out() Set { return s.Up | s.Loose }

// Spare is the showing cards that can go up or take a child, with their twins.
func (s *State) Spare() Set { return Spare(s.Showing(), s.Loose) }

// Slots is the cards that would find a place in the columns.
func Slots(spare, heads, loose Set) Set {
	return spare>>4 | Kings.If((heads|loose&Kings).Len() < engine.NumColumns)
}

// Places is the talon cards that are left.
func (s *State) Places() Places { return s.places }

// Stock is the talon cards that this pass has yet to draw.
func (s *State) Stock() Places {
	if s.cursor == 0 {
		return s.ahead
	}
	return s.ahead.Rest()
}

// Cursor is the number of cards in the waste, or 0 if that makes no difference.
func (s *State) Cursor() int { return int(s.cursor) }

// TurnOversLeft is the number of turn-overs left under a limit on passes.
func (s *State) TurnOversLeft() int { return int(s.turnOversLeft) }

func (s *State) raise(c Card) {
	s.Up |= c.Set()
	s.cardsKey += upKey[c.lane()]
}
