package prover

import "klondike/solver/internal/packed"

// A jam is where an easier game stops that carries on from a stuck attempt. In that game, as in packed.Deal.Hopeless,
// no step can hurt, and every wanted step is made, except those that are bound: they are made only if the attempt's
// steps and the proposal no longer block them.
//
// Take any win, and its first step that makes an event outside the jam's past. All before it lie within, so the
// step is wanted, so it is one of the jam's blocked steps. Whatever blocks it here did not block it there. The blame
// for each blocked step lists the orders that could make that so, and together they are a clause that every win obeys.
type jam struct {
	past
	bound packed.StepSet
}

// findJam frees one blocked card after another, as long as the easier game still gets stuck. The fewer are left, the
// shorter the clause, and the more attempts it rules out. Talon cards go first, since their blame is the longest.
func (p *Prover) findJam() *jam {
	j := &p.jam
	j.past = p.attempt.past
	j.showAll()
	j.bound = p.suspects(&j.past)
	if !p.deal.Uses(packed.CutShrink) {
		return j
	}
	if last := p.deal.Start.TurnOversLeft(); j.turnOvers < last {
		looser := *j // a turn-over that is held back may have nothing to do with it
		if looser.turnOverTo(last); !p.advance(&looser, 0) {
			*j = looser
		}
	}
	var needed packed.Set // freeing any one of these wins the easier game
	for untested := j.wanted().Cards(); untested != 0; untested = j.wanted().Cards() &^ needed {
		card, before := p.activity.least(untested.Prefer(p.deal.Start.Talon)).Set(), *j
		if j.bound = j.bound.Without(packed.BothSteps(card)); p.advance(j, needed) {
			*j, needed = before, needed|card
		}
	}
	p.activity.raise(needed)
	return j
}

// suspects is the steps to bind at first: those that the attempt or the proposal may be blocking.
func (p *Prover) suspects(g *past) packed.StepSet {
	waiting, cards := cardEvents(p.order.Waiting()), g.mayWait()
	talon := g.inReach(p.deal).If(p.attempt.rule == drawnOrder)
	return g.wanted().Or(packed.StepSet{Lay: cards&waiting.Out | talon, Raise: cards&(waiting.Up|waiting.Out&^g.out) | talon})
}

// advance plays the easier game until it is stuck, or until it is plainly won: it has met the goal, or has moved one
// of the cards that are known to win it.
func (p *Prover) advance(j *jam, winning packed.Set) (won bool) {
	for !p.meetsGoal(&j.past) {
		wanted, laid := j.wanted(), j.out&j.shown.Children()&^j.shown
		j.shown |= laid
		free := wanted.Without(j.bound)
		if free.Cards()|laid == 0 {
			if free = p.unblocked(&j.past, wanted); free.IsEmpty() {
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
