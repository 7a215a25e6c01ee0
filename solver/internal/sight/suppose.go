package sight

import (
	"slices"

	"klondike/engine"
)

// A Location is where a card lies: in which of the position's Piles, and over how many cards.
type Location struct{ Pile, Depth int }

// With is the view in which an unseen card is supposed to lie at a location.
func (v View) With(c engine.Card, at Location) View {
	pile := v.Position.Piles()[at.Pile]
	cards := pile.Cards()
	cards[at.Depth] = c
	*pile = engine.NewPile(cards...)
	v.Unseen = slices.DeleteFunc(slices.Clone(v.Unseen), func(other engine.Card) bool { return other == c })
	return v
}

// Showing is With for the first column that ends in an unseen card. There must be one.
func (v *View) Showing(c engine.Card) View {
	at := engine.FirstColumnPile
	piles := v.Position.Piles()
	for piles[at].Len() == 0 || piles[at].Top() != engine.Unseen {
		at++
	}
	return v.With(c, Location{at, piles[at].Len() - 1})
}

// WithTalonOf is the view in which the stock and the waste are supposed to lie as in a layout.
func (v View) WithTalonOf(layout *engine.Position) View {
	v.Position.Stock, v.Position.Waste = layout.Stock, layout.Waste
	talon := append(layout.Stock.Cards(), layout.Waste.Cards()...)
	v.Unseen = slices.DeleteFunc(slices.Clone(v.Unseen), func(c engine.Card) bool { return slices.Contains(talon, c) })
	return v
}
