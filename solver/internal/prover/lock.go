package prover

import "klondike/solver/internal/packed"

// Snapshots judge each step by itself, and assume that worry-back can get from the foundations of one step to those of
// the next. A lock is the usual reason why it cannot. Say that 8♥ and 8♦ have both been up, and that:
//
//   - 7♣ has come out and cannot go up yet, so it needs a red eight to lie on: they cannot both be up;
//   - 9♠ is the only black nine showing, so there is room for one red eight: they cannot both be down.
//
// Cards move one at a time, so to swap the eights they would have to be both up or both down for a moment. Whichever is
// down therefore stays down. Now let 9♦ go up. That needs 8♦ up, so it sets the lock with 8♥ down. Raising 9♥ later
// still has a snapshot, if 9♦ has a ten to come back to: 8♥ up and 8♦ down. But no line of play gets there.
//
// Here 8♥ is the twin that is down, raising 9♦ is the setter, and raising 9♥ is the blocked step.
//
// Locks are rare and costly to look for, so the prover minds them only once it has met an order that it cannot play.
type lock struct {
	down   packed.Card // the twin that the setter needs down, and that the blocked step needs up
	setter packed.Step // a step of the attempt, made while the twins were locked
	out    packed.Set  // the cards that were out just after the setter
	later  stepSet     // the events that had not happened before the setter, and might have let it choose the other twin
}

// lockedOut is those of the steps that an earlier step has set a lock against.
func (p *Prover) lockedOut(g *past, steps stepSet) (blocked stepSet) {
	if locked := p.locked(g); locked != 0 {
		for step := range steps.all {
			if _, found := p.lockAgainst(g, locked, step); found {
				blocked = blocked.or(only(step))
			}
		}
	}
	return blocked
}

// locked is the twins that the attempt's cards lock, even with the help of every event in this past. Only an event
// outside it, such as 7♣ going up or 9♣ showing, can open such a lock.
func (p *Prover) locked(g *past) (cards packed.Set) {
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

// lockAgainst looks for a locked twin that the step needs up, and then for the attempt's first step that needed it down
// once the lock had closed.
func (p *Prover) lockAgainst(g *past, locked packed.Set, step packed.Step) (lock, bool) {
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

// otherWay is the snapshot in which the setter leaves the other twin down, with none of the later events to help: no
// later card is up, and no later card shows, or what lies under it. If that is impossible, the setter has no choice.
func (p *Prover) otherWay(g *past, l lock) snapshot {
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

// blameLock blames two steps for needing one lock set both ways. Take a line that makes the blocked step, and has stayed
// within this past until then. These cannot all be true of it:
//
//  1. it makes the setter first, and makes it as the attempt did;
//  2. the cards that close the lock are out by the setter, so the twins cannot swap from then on;
//  3. at the setter the twin must be down;
//  4. at the blocked step the twin must be up.
//
// The clause lists the orders that make one of them false. In the example, 9♥ goes up before 9♦ (1), or 9♦ goes up
// before 7♣ comes out (2). A nine needs its own eight up whatever else has happened, so 3 and 4 add nothing there. They
// matter when a step needs a twin up or down only for want of room.
func (p *Prover) blameLock(g *past, step packed.Step) {
	l, _ := p.lockAgainst(g, p.locked(g), step)
	setter, card := eventOf(l.setter), l.setter.Card()

	// The blocked step may come before the setter (1), or before a card that takes the room it needs (4).
	p.suggest(eventOf(step), setter)
	_, needing, _ := p.snapshotOf(g, p.attempt.out).making(step).withOnlyDown(l.down).find()
	p.blameComingOut(eventOf(step), needing&^only(step).lay)

	// The setter may come after an event that lets it leave either twin down (3). An event that would not help
	// is counted as having happened, so that the events after it are judged with its aid.
	for later := range l.later.all {
		fewer := l
		if fewer.later = l.later.without(only(later)); !p.otherWay(g, fewer).possible() {
			l = fewer
		} else if later != l.setter {
			p.suggest(eventOf(later), setter)
		}
	}

	// The setter may come before a card that closes the lock, or that takes the room it needs (2, 3).
	closing, _ := p.snapshotOf(g, l.out).locks(l.down)
	_, setting, _ := p.otherWay(g, l).find()
	p.blameComingOut(setter, (closing|setting)&^card.Set())

	// The card that the setter lays may go straight up instead (1).
	if !l.setter.GoesUp() {
		p.suggest(upOf(card), setter)
	}
}
