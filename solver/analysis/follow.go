package analysis

import "klondike/engine"

// follow plays a plan that was made for a slightly different position, and reports whether it wins.
func follow(p engine.Position, r engine.Rules, plan []cardMove) (won bool) {
	for _, planned := range plan {
		if overtaken(&p, planned.Move) {
			continue
		}
		next, ok := adapt(&p, r, planned.Move)
		if !ok || !next.take(&p, r) {
			break
		}
	}
	return p.Won()
}

// overtaken reports whether a planned move's card has already got as far as the move would take it.
func overtaken(p *engine.Position, m engine.Move) bool {
	switch {
	case isUp(p, m.Card):
		return m.From != engine.Foundation
	case m.To == engine.Foundation:
		return false
	case m.From == engine.Waste:
		return depthIn(&p.Waste, m.Card) < 0 && depthIn(&p.Stock, m.Card) < 0
	}
	column := &p.Columns[m.To-1]
	return depthIn(&column.Pile, m.Card) >= column.FaceDown
}

// adapt is the move that now serves the purpose of a planned move: from wherever the card is, and to another column
// if the planned one will not take it.
func adapt(p *engine.Position, r engine.Rules, m engine.Move) (cardMove, bool) {
	if wanted(p, m.To, m.Card.Suit()) == m.Card {
		return fetch(p, r, m.Card, m.To)
	}
	if to, found := columnFor(p, m.Card); found && m.To.IsColumn() {
		return fetch(p, r, m.Card, to)
	}
	return cardMove{}, false
}
