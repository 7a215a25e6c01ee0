package prover

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// With worry-back, cards go up and down without bound between two events. So the prover asks less than the game does:
// only that for each step there be some choice of foundations, from the cards that have been up, under which the step
// obeys the slot rule. To lay 4♥ when 5♣ has been up, it chooses clubs that stop at 4♣. Any real step has such a choice,
// so a step without one is truly blocked.
//
// A snapshot is what is known of the moment of a step, for making that choice.
type snapshot struct {
	mayBeUp packed.Set
	holders packed.Set // can hold a child unless it is up
	takers  packed.Set // takes room unless it is up
	columns int        // that heads leave free for kings

	fewestUp packed.Goal // for the step that meets the goal
}

// snapshotOf is for any moment within this past at which these cards are out.
func (p *Prover) snapshotOf(g *past, out packed.Set) snapshot {
	return snapshot{
		mayBeUp: g.up, holders: g.shown, takers: out | g.out&p.deal.Settled,
		columns: engine.NumColumns - g.heads(p.deal).Len(),
	}
}

// making narrows the snapshot to the moment of a wanted step. A card that is laid takes room. One that is about to go
// up cannot hold a child, and nor can the lower cards of its suit, which are up.
func (s snapshot) making(step packed.Step) snapshot {
	c := step.Card()
	if step.GoesUp() {
		s.holders &^= c.AllLower() | c.Set()
	} else {
		s.takers |= c.Set()
	}
	return s
}

// lacking is the pairs that have fewer of these holders than loose children.
func lacking(holders, loose packed.Set) packed.Set {
	return loose.Paired().Parents()&^holders.Paired() | loose.Parents()&^holders.WithTwins()
}

// find looks for foundations that suit the snapshot. If there are none, unhoused is the loose cards that it could
// not make room for, and there are none at any moment when those are all out.
//
// It starts with every card up that may be, and brings a parent down only when a loose child has no other. That brings
// down the rest of its suit, which may need room in turn. Any foundations that would do have down all that some branch
// of this search brings down.
//
// Say that 4♥ needs 5♣ down, which brings 6♣ down too, and no red seven shows. Then 4♥ and 6♣ are unhoused. But if the
// search then fails over 9♦, which is loose whatever 5♣ does, 4♥ is left out. That keeps the clauses short.
func (s snapshot) find() (up, unhoused packed.Set, ok bool) {
	if s.mayBeUp.Len() < int(s.fewestUp) {
		return 0, packed.Deck, false // every parent that was brought down had a part in this
	}
	loose := s.takers &^ s.mayBeUp
	if homeless := lacking(s.holders, loose); homeless != 0 {
		return 0, homeless.First().Set().Children() & loose, false
	}
	if kings := loose & packed.Kings; kings.Len() > s.columns {
		return 0, kings, false
	}
	needed := lacking(s.holders&^s.mayBeUp, loose)
	if needed == 0 {
		return s.mayBeUp, 0, true
	}
	parents := needed.First().Set().WithTwins()
	unhoused = parents.Children() & loose
	for m := parents & s.mayBeUp & s.holders; m != 0; m = m.Rest() {
		parent, lower := m.First(), s
		down := parent.AndHigher() & s.mayBeUp
		lower.mayBeUp &^= down
		up, more, ok := lower.find()
		if ok || more&down == 0 { // a failure that owes nothing to this parent would follow the other too
			return up, more, ok
		}
		unhoused |= more
	}
	return 0, unhoused, false
}

func (s snapshot) possible() bool {
	_, _, ok := s.find()
	return ok
}

// worryBack makes any wanted step that is not blocked, and jumps straight to its snapshot.
func (p *Prover) worryBack() bool {
	a := &p.attempt
	a.showAll()
	for step := range p.unblocked(&a.past, a.wanted()).All {
		up, _, _ := p.snapshotOf(&a.past, a.out).making(step).find()
		a.down, a.broughtBack = a.up&^up, true
		p.record(step.Set())
		return true
	}
	return false
}
