package analysis

import "klondike/engine"

// withoutLoops leaves out of a win every stretch that ends in the position where it began. Pruning one move at a time
// could keep half of such a loop, and drop a better move in its place.
func withoutLoops(p engine.Position, r engine.Rules, win []engine.Move) (moves []engine.Move) {
	lastVisit := make(map[engine.Position]int, len(win))
	for i, at := 0, p; i < len(win); i++ {
		lastVisit[at] = i
		_ = at.Apply(r, win[i]) // the win was verified
	}
	for !p.Won() {
		next := win[lastVisit[p]]
		moves = append(moves, next)
		_ = p.Apply(r, next)
	}
	return moves
}

// prune leaves out of a win every move that the rest can do without, until none is left.
func prune(start engine.Position, r engine.Rules, win []cardMove) []cardMove {
	var ending []cardMove
	for pruned := true; pruned; {
		pruned = false
		for i, p := 0, start; !p.Won(); {
			var won bool
			if ending, won = follow(p, r, win[i+1:], ending[:0]); won && lengthOf(ending) < lengthOf(win[i:]) {
				win, pruned = append(win[:i], ending...), true
				continue
			}
			win[i].take(&p, r)
			i++
		}
	}
	return win
}

// follow plays a plan that was made for a slightly different position. It appends the moves made to line, and
// reports whether they won.
func follow(p engine.Position, r engine.Rules, plan, line []cardMove) (_ []cardMove, won bool) {
	for _, planned := range plan {
		if overtaken(&p, planned.Move) {
			continue
		}
		next, ok := adapt(&p, r, planned.Move)
		if !ok || !next.take(&p, r) {
			break
		}
		line = append(line, next)
	}
	return line, p.Won()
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
	for to := engine.Place(1); to.IsColumn() && m.To.IsColumn(); to++ {
		if wanted(p, to, m.Card.Suit()) == m.Card {
			return fetch(p, r, m.Card, to)
		}
	}
	return cardMove{}, false
}
