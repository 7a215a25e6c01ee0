package record

import (
	"fmt"
	"slices"

	"klondike/engine"
)

// A Spot is where a card lies: in the stock, the waste or a column, and over how many cards.
type Spot struct {
	At    engine.Place
	Depth int
}

// Card is the card that lies at the spot.
func (s Spot) Card(p *engine.Position) engine.Card { return pileAt(p, s.At).At(s.Depth) }

// isHidden reports whether the spot is in the stock, or face down in a column.
func (s Spot) isHidden(p *engine.Position) bool {
	return s.At == engine.Stock || s.At.IsColumn() && s.Depth < p.Columns[s.At-1].FaceDown
}

// put replaces the card that lies at the spot.
func (s Spot) put(p *engine.Position, c engine.Card) {
	cards := pileAt(p, s.At).Cards()
	cards[s.Depth] = c
	*pileAt(p, s.At) = engine.NewPile(cards...)
}

func pileAt(p *engine.Position, at engine.Place) *engine.Pile {
	switch at {
	case engine.Waste:
		return &p.Waste
	case engine.Stock:
		return &p.Stock
	}
	return &p.Columns[at-1].Pile
}

// topSpots is the spots of a pile's top cards, deepest first.
func topSpots(p *engine.Position, at engine.Place, cards int) (spots []Spot) {
	for size := pileAt(p, at).Len(); cards > 0; cards-- {
		spots = append(spots, Spot{at, size - cards})
	}
	return spots
}

// allSpots is each column from its deepest card, and then the waste and the stock, both in drawing order.
func allSpots(p *engine.Position) (spots []Spot) {
	for i := range p.Columns {
		spots = append(spots, topSpots(p, engine.Place(i+1), p.Columns[i].Len())...)
	}
	stock := topSpots(p, engine.Stock, p.Stock.Len())
	slices.Reverse(stock)
	return slices.Concat(spots, topSpots(p, engine.Waste, p.Waste.Len()), stock)
}

// UnseenSpots is every unseen card: each column from its deepest, and then the waste and the stock, in drawing order.
func UnseenSpots(p *engine.Position) []Spot {
	return slices.DeleteFunc(allSpots(p), func(s Spot) bool { return s.Card(p) != engine.Unseen })
}

// ShownBy is where the cards that a move shows lie after it, in drawing order. An illegal move shows none.
func ShownBy(p engine.Position, r engine.Rules, m engine.Move) []Spot {
	at := engine.Waste
	if m.From.IsColumn() {
		at = m.From
	}
	after, _ := p.Play(r, m)
	return topSpots(&after, at, len(p.Shows(r, m)))
}

// Whereabouts says where a card is, such as "in column 3". It is empty if the position does not have the card.
func Whereabouts(p *engine.Position, c engine.Card) string {
	has := func(at engine.Place) bool { return slices.Contains(pileAt(p, at).Cards(), c) }
	switch {
	case c.Rank() <= p.Foundations[c.Suit()]:
		return "on its foundation"
	case has(engine.Waste):
		return "in the waste"
	case has(engine.Stock):
		return "in the stock"
	}
	for at := engine.Place(1); at.IsColumn(); at++ {
		if has(at) {
			return fmt.Sprint("in column ", at)
		}
	}
	return ""
}
