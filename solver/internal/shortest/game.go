// Package shortest finds wins with few moves, and proves that none has fewer.
//
// It walks the packed state, with what that forgets about length put back: the draws, and the hops between twins
// (state.go). A win is cut into legs, each of which takes one talon card and makes only the column steps that this
// needs (leg.go). So states fall into layers, by their legs. A beam goes through the layers (beam.go), and leaves out
// any state whose lower bound (bound.go) cannot beat the best win so far. A narrow beam finds a short win at once. One
// that is wide enough to drop nothing else is a proof.
package shortest

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A game is the tables that stay fixed while a position is searched.
type game struct {
	packed.Deal
	dealtSeats seats          // of the settled cards, covered or not
	covered    packed.Set     // the cards that start covered, and packed.FreeColumn
	cover      [64]packed.Set // the head whose leaving shows a card, or the heads that free a column
	column     [64]packed.Set // all the cards of the column that a card started in
}

// load fails only if the position is too large to pack.
func (g *game) load(p *engine.Position, r engine.Rules) error {
	g.Off = packed.CutCursor // the cursor decides how many draws a card is away
	if err := g.Load(p, r); err != nil {
		return err
	}
	for i := range p.Columns {
		column := &p.Columns[i]
		var cards packed.Set
		for depth := range column.Len() {
			c := packed.Pack(column.At(depth))
			cards |= c.Set()
			if !g.Settled.Has(c) {
				for opened := range g.Opens(c).All {
					g.cover[opened] |= c.Set()
					g.covered |= opened.Set()
				}
			} else if depth > 0 {
				g.dealtSeats |= seatOf(c, packed.Pack(column.At(depth-1)))
			}
		}
		for c := range cards.All {
			g.column[c] = cards
		}
	}
	return nil
}

// start is the position as it was loaded.
func (g *game) start() state {
	return state{
		State: g.Start,
		seats: g.dealtSeats & seatsOf(g.Start.Loose),
		cost:  length((packed.Deck &^ g.Start.Up).Len()),
	}
}

// root is the first node, and the forced steps that reach it.
func (g *game) root() (root node, opening []packed.Step) {
	root.state = g.start()
	root.tolls.singles = g.Blockers // each lies over a lower card of its suit, so it cannot go up from there
	opening = g.raiseSafe(&root.state, nil)
	g.bound(&root, never)
	return root, opening
}
