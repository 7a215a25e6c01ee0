package analysis

import (
	"iter"
	"slices"

	"klondike/engine"
)

// A path is some moves, one after another.
type path []engine.Move

func (p path) then(moves ...engine.Move) path { return append(slices.Clip(p), moves...) }

// foundations is the top rank of each suit.
type foundations = [engine.NumSuits]engine.Rank

// arrangements yields, nearest first, the positions that matter among those that shifts can reach, each with its path.
//
// A shift is a card's move that makes no progress, and every shift can be undone. Shifts reach millions of positions,
// but which twin holds a child, or which column holds a king, matters only when the parent is to go up. So there is
// one position for each choice of foundations, which is at most 14^4, followed by those in which a hop has cleared a
// card that can go up. Without worry-back, that is the position itself and its hops.
func arrangements(start engine.Position, r engine.Rules) iter.Seq2[*engine.Position, path] {
	return func(yield func(*engine.Position, path) bool) {
		reached := map[foundations]bool{start.Foundations: true}
		for queue := []path{nil}; len(queue) > 0; queue = queue[1:] {
			way := queue[0]
			p, _ := start.After(r, way) // shifts are legal
			if !yield(&p, way) {
				return
			}
			for _, hop := range clearingHops(&p) {
				if cleared, _ := p.Play(r, hop); !yield(&cleared, way.then(hop)) {
					return
				}
			}
			for _, shift := range foundationShifts(&p, r) {
				if next := shift.changes(p.Foundations); !reached[next] {
					reached[next] = true
					queue = append(queue, way.then(shift...))
				}
			}
		}
	}
}

// foundationShifts is the ways to send one card up, or to bring one back, without progress. Those that start with a
// hop come last.
func foundationShifts(p *engine.Position, r engine.Rules) (shifts []path) {
	if !r.WorryBack {
		return nil
	}
	for suit, top := range p.Foundations {
		card := engine.NewCard(top, engine.Suit(suit))
		if to, found := columnFor(p, card); top > 0 && found {
			shifts = append(shifts, path{{Card: card, From: engine.Foundation, To: to}})
		}
	}
	raise := func(lead path, c engine.Card, from engine.Place) {
		if m := (engine.Move{Card: c, From: from, To: engine.Foundation}); isNextUp(p, c) && !makesProgress(p, r, m) {
			shifts = append(shifts, lead.then(m))
		}
	}
	for i := range p.Columns {
		raise(nil, p.Columns[i].Top(), engine.Place(i+1))
	}
	for _, hop := range clearingHops(p) {
		column := &p.Columns[hop.From-1]
		raise(path{hop}, column.At(depthIn(&column.Pile, hop.Card)-1), hop.From)
	}
	return shifts
}

// clearingHops is the moves that take a run off a card that can go up, and put it on that card's twin.
func clearingHops(p *engine.Position) (hops []engine.Move) {
	for i := range p.Columns {
		column := &p.Columns[i]
		for depth := column.Len() - 1; depth > column.FaceDown && column.At(depth).FitsOn(column.At(depth-1)); depth-- {
			if !isNextUp(p, column.At(depth-1)) {
				continue
			}
			if to, found := columnFor(p, column.At(depth)); found {
				hops = append(hops, engine.Move{Card: column.At(depth), From: engine.Place(i + 1), To: to})
			}
		}
	}
	return hops
}

// changes is the foundations after a path of foundationShifts.
func (p path) changes(f foundations) foundations {
	if last := p[len(p)-1]; last.To == engine.Foundation {
		f[last.Card.Suit()]++
	} else {
		f[last.Card.Suit()]--
	}
	return f
}
