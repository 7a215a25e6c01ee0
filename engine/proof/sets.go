package proof

import (
	"math/bits"

	"klondike/engine"
)

// Cards is a set of cards, with a bit for each. A card's number is four times its rank, plus its suit.
type Cards uint64

// Deck is every card.
const Deck Cards = (1<<engine.DeckSize - 1) << engine.NumSuits

const (
	kings Cards = 0b1111 << (engine.King * engine.NumSuits)
	clubs Cards = 0x11111111111110
)

// Only is the set of one card. For engine.Unseen it is empty.
func Only(c engine.Card) Cards { return 1 << (c % 64) & Deck }

// Has reports whether a card is in the set.
func (s Cards) Has(c engine.Card) bool { return s&Only(c) != 0 }

// Len is the number of cards.
func (s Cards) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the cards from the lowest.
func (s Cards) All(yield func(engine.Card) bool) {
	for s != 0 && yield(engine.Card(bits.TrailingZeros64(uint64(s)))) {
		s &= s - 1
	}
}

// AndHigher adds every higher card of each card's suit.
func (s Cards) AndHigher() Cards {
	for ranks := 1; ranks < int(engine.King); ranks *= 2 {
		s |= s << (ranks * engine.NumSuits)
	}
	return s & Deck
}

// Lower is the cards that go up before c.
func Lower(c engine.Card) Cards { return clubs << c.Suit() & (Only(c) - 1) }

// Twins is c and the other card of its rank and colour.
func Twins(c engine.Card) Cards { return Only(c) | Only(c^0b11) }

// Parents is the two cards that c can lie on, or none for a king.
func Parents(c engine.Card) Cards { return Twins(c^0b01) << engine.NumSuits & Deck }

// Events is a set of events.
type Events struct {
	Out, Up Cards
	Turns   uint32 // by number; the Goal has the bit after the last
}

// With is the set with one more event.
func (s Events) With(e Event) Events {
	switch {
	case e.IsOut():
		s.Out |= Only(e.Card())
	case e.IsUp():
		s.Up |= Only(e.Card())
	default:
		s.Turns |= 1 << e.Turn()
	}
	return s
}

// Or is the events of either set.
func (s Events) Or(t Events) Events { return Events{s.Out | t.Out, s.Up | t.Up, s.Turns | t.Turns} }

// Has reports whether an event is in the set.
func (s Events) Has(e Event) bool { return s.With(e) == s }

func (s Events) meets(t Events) bool {
	return s.Out&t.Out != 0 || s.Up&t.Up != 0 || s.Turns&t.Turns != 0
}

// around is the events that a line's orders put directly before an event, and those that they put directly after it.
func (l *Line) around(e Event) (before, after Events) {
	for _, o := range l.Orders {
		if o.Then == e {
			before = before.With(o.First)
		} else if o.First == e {
			after = after.With(o.Then)
		}
	}
	return before, after
}
