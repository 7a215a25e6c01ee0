package notation

import (
	"errors"
	"fmt"
	"strings"

	"klondike/engine"
)

// A spot is a pile as other programs name it. Unlike engine, they tell the four foundations apart.
type spot struct {
	place engine.Place
	suit  engine.Suit // of a foundation
}

// pileSigns is a notation's characters for the seven columns, the waste, and the foundations in engine's order of suits.
type pileSigns string

const wasteSign = engine.NumColumns

func (s pileSigns) spot(sign byte) spot {
	switch i := strings.IndexByte(string(s), sign); {
	case i < wasteSign:
		return spot{place: engine.Place(i + 1)}
	case i == wasteSign:
		return spot{place: engine.Waste}
	default:
		return spot{engine.Foundation, engine.Suit(i - wasteSign - 1)}
	}
}

// pair is the signs of the move's two piles.
func (s pileSigns) pair(m engine.Move) string {
	sign := func(at engine.Place) byte {
		switch at {
		case engine.Waste:
			return s[wasteSign]
		case engine.Foundation:
			return s[wasteSign+1+int(m.Card.Suit())]
		}
		return s[at-1]
	}
	return string([]byte{sign(m.From), sign(m.To)})
}

// cardsAt is the cards of a pile, the top one first.
func (g *game) cardsAt(at spot) []engine.Card {
	p := &g.position
	switch {
	case at.place == engine.Waste:
		return reversed(p.Waste.Cards())
	case at.place.IsColumn():
		return reversed(p.Columns[at.place-1].Cards())
	case p.Foundations[at.suit] > 0:
		return []engine.Card{engine.NewCard(p.Foundations[at.suit], at.suit)}
	}
	return nil
}

// shift moves that many cards from the top of one pile to another.
func (g *game) shift(from, to spot, n int) error {
	m := engine.Move{From: from.place, To: to.place}
	cards := g.cardsAt(from)
	if len(cards) == 0 {
		return g.illegal(m, errors.New("the pile that it takes from is empty"))
	}
	if n > len(cards) {
		return g.illegal(m, fmt.Errorf("it takes %d cards from a pile of %d", n, len(cards)))
	}
	if m.Card = cards[n-1]; to.place == engine.Foundation && m.Card.Suit() != to.suit {
		return g.illegal(m, fmt.Errorf("%v cannot go on the foundation of suit %v", m.Card, to.suit))
	}
	return g.play(m)
}
