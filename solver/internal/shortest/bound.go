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

	var talon packed.Shortfalls
	e := g.relaxed(&n.state)
	e.StartTalon(&g.Deal, &n.State, &talon)
	for e.Barred.Lay = ^n.tolls.cards(); atLeast < limit && !g.wins(&e, &talon); atLeast++ {
		toll := g.findToll(e, &talon)
		if toll == 0 {
			n.atLeast = never
			return
		}
		e.Barred.Lay &^= toll
		n.tolls.add(toll)
	}
	n.atLeast = max(n.atLeast, atLeast)
}

// findToll finds a new toll in an easy game that is stuck, or nothing if it is lost whatever is paid for.
//
// A win must leave any game that is stuck, and can do so only by laying one of its unpaid cards. A small toll
// leaves more cards for the next, so this first pays for every card that it can and still be stuck.
func (g *game) findToll(e packed.Relaxed, talon *packed.Shortfalls) (toll packed.Set) {
	for untried := unpaid(&e); untried != 0; untried = unpaid(&e) &^ toll {
		card, trial := untried.Lowest(), e
		trial.Barred.Lay &^= card
		if g.wins(&trial, talon) {
			toll |= card
		} else {
			e = trial
		}
	}
	return toll
}

// relaxed begins the relaxed game at a state. No safe card comes back in it.
func (g *game) relaxed(s *state) (e packed.Relaxed) {
	e.Start(&g.Deal, &s.State)
	if g.Rules.WorryBack {
		e.Retired = s.Up & g.Safe(s.Up)
	}
	return e
}

// unpaid is the cards that could be laid next, if they were paid for.
func unpaid(e *packed.Relaxed) packed.Set {
	return e.Placeable.Lay & e.Barred.Lay & (e.Heads | e.InReach | e.Unshown())
}

// wins plays on as far as it can, with as many passes as it likes, and reports whether every card came out.
func (g *game) wins(e *packed.Relaxed, talon *packed.Shortfalls) bool {
	for e.PlayColumns(&g.Deal); e.Out != packed.Deck; e.PlayColumns(&g.Deal) {
		if !e.TakeInReach(&g.Deal, talon) {
			return false
		}
	}
	return true
}
