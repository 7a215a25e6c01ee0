package prover

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// With worry-back, cards go up and down without bound between two events. So the prover asks less than the game does:
// only that for each step there be a snapshot, some choice of foundations from the cards that have been up, under
// which the step obeys every slot rule. Any real step has one, so a step without one is truly blocked.
type snapshot struct {
	mayBeUp  packed.Set
	mustBeUp packed.Set
	holders  packed.Set // can hold a child unless it is up
	roomy    packed.Set // takes room unless it is up
	laid     packed.Set // the card that the step lays
	columns  int        // in use by heads
}

// snapshotOf is for any moment within this past at which these cards are out.
func (p *Prover) snapshotOf(g *past, out packed.Set) snapshot {
	return snapshot{mayBeUp: g.up, holders: g.shown, roomy: out | g.out&p.deal.Settled, columns: g.heads.Len()}
}

// making narrows the snapshot to the moment of a step. A card that is about to go up for the first time cannot hold a
// child, and still takes room if it is out.
func (s snapshot) making(step packed.Step) snapshot {
	c := step.Card()
	if !step.GoesUp() {
		s.laid = c.Set()
		return s.withDown(c)
	}
	s.holders &^= c.Set()
	s.mustBeUp |= c.Suit() & s.mayBeUp & (c.Set()<<1 - 1)
	return s
}

func (s snapshot) withDown(c packed.Card) snapshot {
	s.mayBeUp &^= c.Suit() & -c.Set()
	return s
}

// find looks for foundations that suit the snapshot. If there are none, the culprits are the loose cards that it could
// not make room for, and there are none at any moment when those are all out.
//
// It starts with every card up that may be, and brings a parent down only when a loose child has no other. That brings
// down the rest of its suit, and changes nothing at lower ranks. So by induction on rank, any foundations that would do
// have down all that some branch of this search brings down.
func (s snapshot) find() (up, culprits packed.Set, ok bool) {
	if s.mustBeUp&^s.mayBeUp != 0 {
		return 0, 0, false
	}
	loose, holders := s.roomy&^s.mayBeUp|s.laid, s.holders&^s.mayBeUp
	lacking := loose.Paired().Parents()&^holders.Paired() | loose.Parents()&^holders.WithTwins()
	if lacking == 0 {
		return s.mayBeUp, loose & packed.Kings, s.columns+(loose&packed.Kings).Len() <= engine.NumColumns
	}
	parents := lacking.First().Set().WithTwins()
	culprits = parents.Children() & loose
	for parent := range (parents & s.mayBeUp & s.holders).All {
		up, more, ok := s.withDown(parent).find()
		if ok {
			return up, 0, true
		}
		culprits |= more
	}
	return 0, culprits, false
}

func (s snapshot) possible() bool {
	_, _, ok := s.find()
	return ok
}

// worryBack makes any wanted step that is not blocked, and jumps straight to its snapshot.
func (p *Prover) worryBack() bool {
	a := &p.attempt
	a.showAll(p.deal)
	steps := a.wanted(p.deal)
	for step := range steps.without(p.obstructed(&a.past, steps)).all {
		up, _, _ := p.snapshotOf(&a.past, a.out).making(step).find()
		a.down, a.worried = a.up&^up, true
		return p.raise(only(step).raise) || p.lay(only(step).lay)
	}
	return false
}
