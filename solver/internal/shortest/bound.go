package shortest

import "klondike/solver/internal/packed"

// Tolls are sets of cards, no two of which overlap, such that a shortest win must lay a card of each. Planners
// call them landmarks. Other wins may bring back a safe card instead, which the easy game leaves out.
//
// They are costly to find, but they last: a toll holds until one of its cards is laid. So a node takes over what is
// left of its parent's, and looks only for more.
type tolls struct {
	singles packed.Set    // each of these cards is a toll by itself
	choices [8]packed.Set // the others, and then empty sets
}

func (t *tolls) count() length {
	n := t.singles.Len()
	for i := 0; i < len(t.choices) && t.choices[i] != 0; i++ {
		n++
	}
	return length(n)
}

func (t *tolls) cards() packed.Set { return t.meeting(packed.Deck) }

// meeting is all the cards of the tolls that hold one of these.
func (t *tolls) meeting(cards packed.Set) packed.Set {
	met := t.singles & cards
	for i := 0; i < len(t.choices) && t.choices[i] != 0; i++ {
		met |= t.choices[i].If(t.choices[i]&cards != 0)
	}
	return met
}

// add forgets a toll that there is no room for, which only weakens later bounds.
func (t *tolls) add(toll packed.Set) {
	if toll.Rest() == 0 {
		t.singles |= toll
		return
	}
	for i, choice := range t.choices {
		if choice == 0 {
			t.choices[i] = toll
			return
		}
	}
}

// after is the tolls that are left once some cards have been laid, and others can be laid no more.
func (t *tolls) after(laid, gone packed.Set) tolls {
	left := tolls{singles: t.singles &^ laid}
	for i := 0; i < len(t.choices) && t.choices[i] != 0; i++ {
		if t.choices[i]&laid == 0 {
			left.add(t.choices[i] &^ gone)
		}
	}
	return left
}

// bound works out a length that no win through the node can beat, and stops as soon as that reaches the limit.
//
// The node's cost has counted every card's going up. The draws and the cards laid are other moves, and none is both, so
// their bounds add up. Hops are left out.
func (g *game) bound(n *node, limit length) {
	draws, hopeless := g.FewestDraws(&n.State)
	if hopeless {
		n.atLeast = never
		return
	}
	n.drawsLeft = length(draws)
	atLeast := n.cost + n.drawsLeft + n.tolls.count()

	talon := easyTalon{places: n.Places()}
	g.Talon.Shortfalls(&talon.shortfalls, talon.places)
	for e := g.easyGame(&n.state, n.tolls.cards()); atLeast < limit && !e.wins(g, &talon); atLeast++ {
		toll := e.findToll(g, &talon)
		if toll == 0 {
			n.atLeast = never
			return
		}
		e.paid |= toll
		n.tolls.add(toll)
	}
	n.atLeast = max(n.atLeast, atLeast)
}

// findToll finds a new toll in an easy game that is stuck, or nothing if it is lost whatever is paid for.
//
// A win must leave any game that is stuck, and can do so only by laying one of its unpaid cards. A small toll
// leaves more cards for the next, so this first pays for every card that it can and still be stuck.
func (e easyGame) findToll(g *game, t *easyTalon) (toll packed.Set) {
	for untried := e.unpaid(); untried != 0; untried = e.unpaid() &^ toll {
		card, trial := untried&-untried, e
		if trial.paid |= card; trial.wins(g, t) {
			toll |= card
		} else {
			e = trial
		}
	}
	return toll
}
