package analysis

import (
	"cmp"
	"iter"
	"slices"

	"klondike/engine"
)

// foundations is the top rank of each suit.
type foundations = [engine.NumSuits]engine.Rank

// rearrangements yields, nearest first, the positions that matter among those that reversible moves of cards can reach, each
// with its path.
//
// Such moves reach millions of positions. But whether 7♥ lies on 8♠ or on 8♣ matters only when one of those is to go up, and
// which column holds a king never does. So there is one position for each choice of foundations, which is at most 14^4. After
// each come those in which one hop has cleared a card that can go up. Without worry-back, that leaves the start and its hops.
func rearrangements(start engine.Position, r engine.Rules) iter.Seq2[engine.Position, path] {
	return func(yield func(engine.Position, path) bool) {
		reached := map[foundations]bool{start.Foundations: true}
		for queue := []path{nil}; len(queue) > 0; queue = queue[1:] {
			way := queue[0]
			p, _ := start.After(r, way) // the engine offered these moves
			if !yield(p, way) {
				return
			}
			hops, changes := reversibleMoves(&p, r)
			for _, hop := range hops {
				if cleared, _ := p.Play(r, hop); !yield(cleared, way.then(hop)) {
					return
				}
			}
			for _, change := range changes {
				if !reached[change.foundations] {
					reached[change.foundations] = true
					queue = append(queue, way.then(change.moves...))
				}
			}
		}
	}
}

// A foundationChange is a reversible way to bring one card back or to send one up, with the foundations that it leaves.
type foundationChange struct {
	moves       path
	foundations foundations
}

// reversibleMoves lists the hops that clear a card to go up, and the changes to the foundations. Of those, the ones that bring
// a card back come first, and the ones that start with a hop come last.
func reversibleMoves(p *engine.Position, r engine.Rules) (hops path, changes []foundationChange) {
	var back, up, upAfterHop []foundationChange
	var betweenColumns path
	for _, m := range p.Moves(r) {
		if m.IsDraw() || isIrreversible(p, r, m) {
			continue
		}
		switch next, _ := p.Play(r, m); {
		case m.From == engine.Foundation:
			back = append(back, foundationChange{path{m}, next.Foundations})
		case m.To == engine.Foundation:
			up = append(up, foundationChange{path{m}, next.Foundations})
		default:
			betweenColumns = append(betweenColumns, m)
		}
	}
	slices.SortFunc(betweenColumns, func(a, b engine.Move) int { // within a column, the shortest run first
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.Card, b.Card))
	})
	for _, hop := range betweenColumns {
		next, _ := p.Play(r, hop)
		raise := engine.Move{Card: next.Columns[hop.From-1].Top(), From: hop.From, To: engine.Foundation}
		if next.Apply(r, raise) != nil {
			continue
		}
		hops = append(hops, hop)
		if !isIrreversible(p, r, raise) {
			upAfterHop = append(upAfterHop, foundationChange{path{hop, raise}, next.Foundations})
		}
	}
	return hops, slices.Concat(back, up, upAfterHop)
}
