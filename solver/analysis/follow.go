package analysis

import (
	"slices"

	"klondike/engine"
)

// follow imitates a win that was found for a slightly different position, and reports whether that wins too. Most moves spoil
// nothing, so this spares most of them a search.
func follow(p engine.Position, r engine.Rules, win []engine.Move) bool {
	for _, m := range win {
		if !m.IsDraw() && !imitate(&p, r, m) {
			break
		}
	}
	return p.Won()
}

// imitate gets a card as far as a move would, and reports whether it could. It takes the card from wherever it now is, and to
// another column if the move's own will not have it.
func imitate(p *engine.Position, r engine.Rules, m engine.Move) bool {
	from := placeOf(p, m.Card)
	if from == m.To || from != m.From && m.To.IsColumn() && (from == engine.Foundation || m.From == engine.Waste) {
		return true // it has got that far already
	}
	m.From = from
	for range drawThrough(p, r) {
		if from != engine.Waste || p.Waste.Top() == m.Card {
			break
		}
	}
	if p.Apply(r, m) == nil {
		return true
	}
	legal := p.Moves(r)
	other := slices.IndexFunc(legal, func(o engine.Move) bool { return o.Card == m.Card && o.To.IsColumn() })
	return m.To.IsColumn() && other >= 0 && p.Apply(r, legal[other]) == nil
}

// placeOf is where a card is. Waste stands for the whole talon.
func placeOf(p *engine.Position, c engine.Card) engine.Place {
	if c.Rank() <= p.Foundations[c.Suit()] {
		return engine.Foundation
	}
	for i := range p.Columns {
		if depthIn(&p.Columns[i], c) >= 0 {
			return engine.Place(i + 1)
		}
	}
	return engine.Waste
}
