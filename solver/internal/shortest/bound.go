package shortest

import "klondike/solver/internal/packed"

// Landmarks are sets of cards, no two of which overlap, such that a win must lay a card of each.
//
// They are costly to find, but they last: a landmark holds until one of its cards is laid. So a node takes over what is
// left of its parent's, and looks only for more.
type landmarks struct {
	singles packed.Set    // each of these cards is a landmark by itself
	choices [8]packed.Set // the others, and then empty sets
}

func (m *landmarks) count() length {
	n := m.singles.Len()
	for i := 0; i < len(m.choices) && m.choices[i] != 0; i++ {
		n++
	}
	return length(n)
}

func (m *landmarks) cards() packed.Set { return m.meeting(packed.Deck) }

// meeting is all the cards of the landmarks that hold one of these.
func (m *landmarks) meeting(cards packed.Set) packed.Set {
	met := m.singles & cards
	for i := 0; i < len(m.choices) && m.choices[i] != 0; i++ {
		met |= m.choices[i].If(m.choices[i]&cards != 0)
	}
	return met
}

// add forgets a landmark that there is no room for, which only weakens later bounds.
func (m *landmarks) add(mark packed.Set) {
	if mark.Rest() == 0 {
		m.singles |= mark
		return
	}
	for i, choice := range m.choices {
		if choice == 0 {
			m.choices[i] = mark
			return
		}
	}
}

// after is the landmarks that are left once some cards have been laid, and others can be laid no more.
func (m *landmarks) after(laid, gone packed.Set) landmarks {
	left := landmarks{singles: m.singles &^ laid}
	for i := 0; i < len(m.choices) && m.choices[i] != 0; i++ {
		if m.choices[i]&laid == 0 {
			left.add(m.choices[i] &^ gone)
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
	atLeast := n.cost + n.drawsLeft + n.landmarks.count()

	talon := easyTalon{places: n.Places()}
	g.Talon.Shortfalls(&talon.shortfalls, talon.places)
	for e := g.easyGame(&n.state, n.landmarks.cards()); atLeast < limit && !e.wins(g, &talon); atLeast++ {
		mark := e.landmark(g, &talon)
		if mark == 0 {
			n.atLeast = never
			return
		}
		e.paid |= mark
		n.landmarks.add(mark)
	}
	n.atLeast = max(n.atLeast, atLeast)
}

// landmark finds a new landmark in an easy game that is stuck, or nothing if it is lost whatever is paid for.
//
// A win must leave any game that is stuck, and can do so only by laying one of its unpaid cards. A small landmark
// leaves more cards for the next, so this first pays for every card that it can and still be stuck.
func (e easyGame) landmark(g *game, t *easyTalon) (mark packed.Set) {
	for untried := e.unpaid(); untried != 0; untried = e.unpaid() &^ mark {
		card, trial := untried&-untried, e
		if trial.paid |= card; trial.wins(g, t) {
			mark |= card
		} else {
			e = trial
		}
	}
	return mark
}
