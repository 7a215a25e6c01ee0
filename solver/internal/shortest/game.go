package shortest

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A game is what stays fixed while a position is searched.
type game struct {
	packed.Deal
	target      packed.Set     // the cards that are to go up; see aimAt
	switchedOff cuts           // set by tests alone
	dealtOn     whichParent    // of the settled cards, covered or not
	covered     packed.Set     // the cards that start covered, and packed.FreeColumn
	headsOver   [64]packed.Set // by covered card: the head whose leaving shows it, or the heads that free a column
	columnOf    [64]packed.Set // by card: all the cards of the column that it started in
}

// load fails only if the position is too large to pack.
func (g *game) load(p *engine.Position, r engine.Rules) error {
	g.Off = packed.CutCursor // the size of the waste decides how many draws a card is away
	if err := g.Load(p, r); err != nil {
		return err
	}
	g.target = packed.Deck
	for i := range p.Columns {
		column := &p.Columns[i]
		var cards packed.Set
		for depth := range column.Len() {
			c := packed.Pack(column.At(depth))
			cards |= c.Set()
			if !g.Settled.Has(c) {
				for opened := range g.Opens(c).All {
					g.headsOver[opened] |= c.Set()
					g.covered |= opened.Set()
				}
			} else if depth > 0 {
				g.dealtOn |= lyingOn(c, packed.Pack(column.At(depth-1)))
			}
		}
		for c := range cards.All {
			g.columnOf[c] = cards
		}
	}
	return nil
}

// aimAt makes the goal to have as many cards up as these foundations do. No line may be able to get more.
//
// If they are not the whole deck, any cards will do, but the bounds count on just these going up. A beam then finds short lines,
// and proves nothing.
func (g *game) aimAt(foundations [engine.NumSuits]engine.Rank) {
	g.target = 0
	for c := range packed.Deck.All {
		g.target |= c.Set().If(c.Rank() <= foundations[c.Unpack().Suit()])
	}
	g.Goal = packed.Goal(g.target.Len())
}

// start is the position as it was loaded.
func (g *game) start() state {
	return state{g.Start, g.dealtOn & eitherParent(g.Start.Loose), length(int(g.Goal) - g.Start.Up.Len())}
}

// root is the first state, and the safe steps that reach it.
func (g *game) root() (root legEnd, opening []packed.Step) {
	root.state = g.start()
	root.tolls.singles = (g.Blockers & g.target).If(g.uses(cutTolls)) // each lies over a lower card of its suit
	opening = g.raiseSafe(&root.state, nil)
	g.bound(&root, never)
	return root, opening
}
