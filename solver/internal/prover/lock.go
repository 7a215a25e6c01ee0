package prover

import "klondike/solver/internal/packed"

// A lock is two twins that can be neither both up nor both down. Cards move one at a time, so while that lasts, the one
// that is down stays down. Snapshots alone miss this, and would let the two swap between one step and the next.
//
// Locks are rare and costly to look for, so the prover minds them only once it has met an order that it cannot play.
type lock struct {
	down   packed.Card // the twin that the setter left down, and that the blocked step needs up
	setter packed.Step // a step of the attempt, made under the lock, that could not have it up
	out    packed.Set  // the cards that were out after the setter
	later  stepSet     // the events, named by their steps, that had not happened before it
}

// lockedOut is those of the steps that an earlier step has set a lock against.
func (p *Prover) lockedOut(g *progress, steps stepSet) (blocked stepSet) {
	if locked := p.locked(g); locked != 0 {
		for step := range steps.all {
			if _, found := p.lockAgainst(g, locked, step); found {
				blocked = blocked.or(only(step))
			}
		}
	}
	return blocked
}

// locked is the twins that are locked throughout this progress, given what the attempt has taken out.
func (p *Prover) locked(g *progress) (cards packed.Set) {
	now := p.snapshotOf(g, p.attempt.out)
	for c := range (now.roomy & g.up &^ packed.Aces).Paired().OnePerPair().All {
		if _, locked := now.locks(c); locked {
			cards |= c.Set().WithTwins()
		}
	}
	return cards
}

// locks reports whether a card and its twin are locked, and which cards being out makes them so.
func (s snapshot) locks(c packed.Card) (culprits packed.Set, locked bool) {
	_, whenUp, bothUp := s.withUp(c).withUp(c.Twin()).find()
	if bothUp {
		return 0, false
	}
	_, whenDown, bothDown := s.withDown(c).withDown(c.Twin()).find()
	return whenUp | whenDown, !bothDown
}

func (p *Prover) lockAgainst(g *progress, locked packed.Set, step packed.Step) (lock, bool) {
	a, start := &p.attempt, &p.deal.Start
	for down := range locked.All {
		if p.snapshotOf(g, a.out).making(step).withOnlyDown(down).possible() {
			continue
		}
		l := lock{down: down, out: start.Out(), later: stepSet{g.out &^ start.Out() &^ p.deal.Settled, g.up &^ start.Up}}
		for _, l.setter = range a.steps[:a.stepCount] {
			card := l.setter.Card().Set()
			l.out, l.later.raise = l.out|card, l.later.raise&^only(l.setter).raise
			if _, locked := p.snapshotOf(g, l.out).locks(down); locked && !p.otherWay(g, l).possible() {
				return l, true
			}
			l.later.lay &^= card // only now does what it uncovers count
		}
	}
	return lock{}, false
}

// otherWay is the snapshot in which the setter leaves the other twin down, with none of the later events to help.
func (p *Prover) otherWay(g *progress, l lock) snapshot {
	s := p.snapshotOf(g, l.out).making(l.setter).withOnlyDown(l.down.Twin())
	for c := range l.later.raise.All {
		s = s.withDown(c)
	}
	s.holders &^= l.later.lay & p.deal.Start.Talon
	for head := range (l.later.lay &^ p.deal.Start.Talon).All {
		next, run := p.deal.Uncovers(head)
		s.holders, s.roomy = s.holders&^(next|run), s.roomy&^run
		if next == 0 {
			s.columns++
		}
	}
	return s
}

// blameLock blames the two steps for needing one lock set both ways. A win that makes the blocked step must differ in
// one of the things that brought that about.
func (p *Prover) blameLock(g *progress, step packed.Step) {
	l, _ := p.lockAgainst(g, p.locked(g), step)
	setter, card := eventOf(l.setter), l.setter.Card()

	// The blocked step may come before the setter, or before a card that makes it need the twin up.
	p.suggest(eventOf(step), setter)
	_, needing, _ := p.snapshotOf(g, p.attempt.out).making(step).withOnlyDown(l.down).find()
	p.blameComingOut(eventOf(step), needing&^only(step).lay)

	// The setter may come after an event that lets it leave either twin down.
	for later := range l.later.all {
		fewer := l
		if fewer.later = l.later.without(only(later)); !p.otherWay(g, fewer).possible() {
			l = fewer
		} else if later != l.setter {
			p.suggest(eventOf(later), setter)
		}
	}

	// The setter may come before a card that closes the lock, or that makes it need the twin down.
	closing, _ := p.snapshotOf(g, l.out).locks(l.down)
	_, setting, _ := p.otherWay(g, l).find()
	p.blameComingOut(setter, (closing|setting)&^card.Set())

	// The card that the setter lays may go straight up instead.
	if !l.setter.GoesUp() {
		p.suggest(upOf(card), setter)
	}
}
