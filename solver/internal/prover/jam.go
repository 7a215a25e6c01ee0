package prover

import "klondike/solver/internal/packed"

// A jam is a few blocked steps, one of which every win must make.
//
// A stuck attempt has many blocked steps, and most of them do not matter. Say that 7♦ and J♣ both lack a slot. Let J♣ move
// all the same, and play on in the relaxed game, in which no step can hurt. If the cards under 7♦ still never show, J♣ was
// not the trouble, and the jam is 7♦ alone. The steps that are still held to the real rules are bound: they are made only
// if the attempt's steps and the proposal do not block them. Any other step is made as soon as it is wanted, which means that
// its card is uncovered and has a parent or a foundation to go to.
//
// The jam's past is all that happens in that game. Take any win, and its first step that makes an event outside that past.
// All before it lie within, so the step is wanted, so it is one of the jam's blocked steps. Whatever blocks it here did not
// block it there. The blame for each blocked step lists the orders that could make that so, and together they are a clause
// that every win obeys.
type jam struct {
	past
	bound packed.StepSet
}

// findJam frees one blocked card after another, as long as the relaxed game still gets stuck (CutShrink). The fewer are left,
// the shorter the clause, and the more attempts it rules out. Talon cards go first, since their blame is the longest.
func (p *Prover) findJam() *jam {
	j := &p.jam
	j.past = p.attempt.past
	j.showAll()
	j.bound = p.firstBound(&j.past)
	if !p.deal.Uses(packed.CutShrink) {
		return j
	}
	if last := p.deal.Start.TurnOversLeft(); j.turnOvers < last {
		looser := *j // a turn-over that is held back may have nothing to do with it
		looser.turnOverTo(last)
		if !p.advance(&looser, 0) {
			*j = looser
		}
	}
	var needed packed.Set // freeing any one of these wins the relaxed game
	for untested := j.wanted().Cards(); untested != 0; untested = j.wanted().Cards() &^ needed {
		card, before := p.activity.least(untested.Prefer(p.deal.Start.Talon)).Set(), *j
		j.bound = j.bound.Without(packed.BothSteps(card))
		if p.advance(j, needed) {
			*j, needed = before, needed|card
		}
	}
	p.activity.raise(needed)
	return j
}

// firstBound is the steps to bind at first: those that the attempt or the proposal may be blocking.
func (p *Prover) firstBound(g *past) packed.StepSet {
	waiting, cards := cardEvents(p.order.Waiting()), g.mayWait()
	talon := g.inReach(p.deal).If(p.attempt.rule == drawnOrder)
	mayWait := packed.StepSet{Lay: cards & waiting.Out, Raise: cards & (waiting.Up | waiting.Out&^g.out)}
	return g.wanted().Or(mayWait).Or(packed.BothSteps(talon))
}

// advance plays the relaxed game until it is stuck, or until it is plainly won: it has met the goal, or has moved one
// of the cards that are known to win it.
func (p *Prover) advance(j *jam, winning packed.Set) (won bool) {
	for !p.meetsGoal(&j.past) {
		wanted, laid := j.wanted(), j.out&j.shown.Children()&^j.shown
		j.shown |= laid
		free := wanted.Without(j.bound)
		if free.Cards()|laid == 0 {
			free = p.unblocked(&j.past, wanted)
			if free.IsEmpty() {
				if !p.mayTurnOver(&j.past) {
					return false
				}
				j.turnOverTo(j.turnOvers + 1)
			}
		}
		if free.Cards()&winning != 0 {
			return true
		}
		p.apply(&j.past, free)
	}
	return true
}

// unblocked is those of the wanted steps that nothing blocks.
func (p *Prover) unblocked(g *past, steps packed.StepSet) packed.StepSet {
	p.checkWaits(g, steps.Cards())
	steps = steps.Without(g.held(g.out))
	if p.attempt.rule == drawnOrder {
		steps = steps.Without(p.outOfReach(g, steps))
	}
	return steps.Without(p.withoutRoom(g, steps))
}
