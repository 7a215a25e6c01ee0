package prover

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// Snapshots judge each step by itself, and assume that worry-back can get from the foundations of one step to those of
// the next. A lock is a reason why it cannot. Say that 8♥ and 8♦ have both been up, and that:
//
//   - 7♣ has come out and cannot go up yet, so it needs a red eight to lie on: they cannot both be up;
//   - 9♠ is the only black nine showing, so there is room for one red eight: they cannot both be down.
//
// Cards move one at a time, so to swap the eights they would have to be both up or both down for a moment. Whichever is
// down therefore stays down. Now let 9♦ go up, which needs 8♦ up. Raising 9♥ later still has a snapshot, if 9♦ has a
// ten to come back to: 8♥ up and 8♦ down. But no line of play gets there.
//
// A lock is written as a few steps in order, with what is known to come before and after each. Here:
//
//	9♦ goes up    after 7♣ comes out
//	9♥ goes up    before 7♣ goes up, and before 9♣ comes out
//
// No line fits that, so every win has one of those orders the other way round, and that is the clause.
//
// The prover knows no kinds of lock. When an attempt finishes and cannot be played, all of it is a lock, with every
// one of its steps. The prover then forgets whatever it can, as long as no line fits what is left.
type lock []lockStep

type lockStep struct {
	step  packed.Step
	out   packed.Set     // the cards that come out before the step
	later packed.StepSet // the cards that come out, and those that first go up, after it
}

// A lockMemory is the memory for work on locks. Few deals need it.
type lockMemory struct {
	lock, trial      lock
	reached, allowed foundationSet
}

// holds reports whether it is certain that no line fits the lock.
//
// It follows every choice of foundations that such a line could have, from the start to its last step, and finds
// none left. Between two of its steps it gives the line the benefit of every doubt. Only the cards that are known to be out
// take room, and every event has happened that is not known to be later. Whatever
// foundations the line has at any moment therefore suit that snapshot, and they change by one card at a time.
//
// If it has every step of an attempt there is no doubt, so the lock holds exactly if the steps cannot be played.
func (p *Prover) holds(l lock) (length int, holds bool) {
	var later [maxSteps + 1]packed.StepSet
	for i, mark := range slices.Backward(l) {
		later[i] = later[i+1].Or(mark.later).Or(mark.step.Set())
	}
	reached, allowed := &p.locks.reached, &p.locks.allowed
	*reached = foundationSet{}
	reached.add(p.deal.Start.Up)
	out := p.deal.Start.Out()
	for i, mark := range l {
		allowed.fill(p.snapshotWithout(later[i], out), 0)
		reached.spread(allowed)

		out |= mark.out
		if mark.step == scoring {
			allowed.fill(p.snapshotWithout(later[i], out), 0)
			return i + 1, !reached.keep(allowed) || reached.mostUp() < p.deal.Goal
		}
		card := mark.step.Card()
		beneath := card.AllLower().If(mark.step.GoesUp())
		allowed.fill(p.snapshotWithout(later[i], out).making(mark.step), beneath)
		if !reached.keep(allowed) {
			return i + 1, true
		}
		out |= card.Set()
		if mark.step.GoesUp() {
			reached.raise(card)
		}
	}
	return len(l), false
}

// snapshotWithout is for a moment at which these cards are out, and these events have yet to happen. Nothing else is known,
// except that a card which is not out still covers its column, and that a suit goes up in order.
func (p *Prover) snapshotWithout(later packed.StepSet, out packed.Set) snapshot {
	d := p.deal
	var hidden packed.Set
	for c := range (later.Lay &^ d.Start.Talon).All {
		for head := c.Set(); head != 0; {
			next, run := d.Uncovers(head.First())
			hidden, head = hidden|next|run, next
		}
	}
	notUp := later.Cards() | hidden
	for c := range notUp.All {
		notUp |= c.AndHigher()
	}
	staying := later.Lay | hidden
	return snapshot{
		mayBeUp: packed.Deck &^ notUp, holders: packed.Deck &^ hidden &^ (later.Lay & d.Start.Talon),
		takers: out | d.Settled&^hidden, columns: engine.NumColumns - (staying & d.Deepest).Len(),
	}
}

// findLock starts from all the steps of an attempt that cannot be played. It forgets whole steps first, which cost the
// most. A card that is out before one step is out before the next, so it forgets that from the front, and what
// comes later from the back: what is left then says the least.
func (p *Prover) findLock(steps []packed.Step) lock {
	p.hasMetLock = true
	if p.locks == nil {
		p.locks = new(lockMemory)
	}
	s := p.locks
	s.lock = s.lock[:0].with(p.deal, steps)
	length, holds := p.holds(s.lock)
	if !holds {
		panic("prover: an order that could not be played has no lock")
	}
	s.lock = s.lock[:length]
	p.forgetSteps(0, length-1)
	l := s.lock
	for i := range slices.Backward(l) {
		p.forgetCards(&l[i].later.Lay, l[i].later.Lay)
		p.forgetCards(&l[i].later.Raise, l[i].later.Raise)
	}
	for i := range l {
		p.forgetCards(&l[i].out, l[i].out)
	}
	return l
}

// with appends each step from the start, and all that is known about it.
func (l lock) with(d *packed.Deal, steps []packed.Step) lock {
	movable := packed.Deck &^ d.Start.Up &^ d.Settled
	later := packed.StepSet{Lay: movable, Raise: packed.Deck &^ d.Start.Up}
	for _, step := range steps {
		later = later.Without(step.Set())
		l = append(l, lockStep{step: step, out: movable &^ later.Lay &^ step.Set().Lay, later: later})
		later.Lay &^= step.Card().Set()
	}
	return l
}

// forgetSteps drops those from i up to j that the lock can do without: all at once if it can, or else by halves.
func (p *Prover) forgetSteps(i, j int) {
	s := p.locks
	s.trial = append(append(s.trial[:0], s.lock[:i]...), s.lock[j:]...)
	if _, holds := p.holds(s.trial); holds {
		s.lock, s.trial = s.trial, s.lock
	} else if middle := (i + j) / 2; middle > i {
		p.forgetSteps(middle, j)
		p.forgetSteps(i, middle)
	}
}

// forgetCards does the same for these cards of one of a step's sets.
func (p *Prover) forgetCards(set *packed.Set, cards packed.Set) {
	if cards == 0 {
		return
	}
	*set &^= cards
	if _, holds := p.holds(p.locks.lock); holds {
		return
	}
	*set |= cards
	if cards.Len() > 1 {
		higher := cards
		for range cards.Len() / 2 {
			higher = higher.Rest()
		}
		p.forgetCards(set, cards&^higher)
		p.forgetCards(set, higher)
	}
}

// blameLock is the clause that a win does not fit the lock.
func (p *Prover) blameLock(l lock) []order.Lit {
	p.clause = p.clause[:0]
	for i, mark := range l {
		event := eventOf(mark.step)
		if i > 0 {
			p.addOrder(event, eventOf(l[i-1].step))
		}
		if !mark.step.GoesUp() { // the card may go straight up instead
			p.addOrder(upOf(mark.step.Card()), event)
		}
		for c := range mark.out.All {
			p.addOrder(event, outOf(c))
		}
		for later := range mark.later.All {
			p.addOrder(eventOf(later), event)
		}
	}
	p.blameStoppingShort(eventOf(l[len(l)-1].step))
	return p.clause
}
