package analysis

import (
	"context"
	"hash/maphash"

	"klondike/engine"
)

// withoutLoops leaves out of a win every stretch that ends in the position where it began. Pruning one move at a time
// could keep half of such a loop, and drop a better move in its place.
//
// A win may be very long, so positions are kept as hashes. A collision could only fail the final replay.
func withoutLoops(p engine.Position, r engine.Rules, win []engine.Move) (moves []engine.Move) {
	seed, lastVisit := maphash.MakeSeed(), make(map[uint64]int, len(win))
	var visits []uint64
	for ; !p.Won(); _ = p.Apply(r, win[len(visits)-1]) { // the win was verified
		visit := maphash.Comparable(seed, p)
		lastVisit[visit], visits = len(visits), append(visits, visit)
	}
	for i := 0; i < len(visits); i++ {
		i = lastVisit[visits[i]]
		moves = append(moves, win[i])
	}
	return moves
}

// prune leaves out of a win every move that the rest can do without, until none is left or the context ends.
func prune(ctx context.Context, start engine.Position, r engine.Rules, win []cardMove) []cardMove {
	var ending []cardMove
	for pruned := true; pruned; {
		pruned = false
		for i, p := 0, start; !p.Won() && ctx.Err() == nil; {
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
	if to, found := columnFor(p, m.Card); found && m.To.IsColumn() {
		return fetch(p, r, m.Card, to)
	}
	return cardMove{}, false
}
