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
	bound stepSet
}

// findJam frees one blocked card after another, as long as the easier game still gets stuck. The fewer are left, the
// shorter the clause, and the more attempts it rules out.
func (p *Prover) findJam() *jam {
	j := &p.jam
	*j = jam{past: p.attempt.past}
	j.showAll(p.deal)
	j.bound = p.suspects(&j.past)
	if !p.deal.Uses(packed.CutShrink) {
		return j
	}
	if j.turnOvers < p.deal.Start.TurnOversLeft() { // a turn-over that is held back may have nothing to do with it
		looser := *j
		if looser.turnOvers = p.deal.Start.TurnOversLeft(); !p.advance(&looser, stepSet{}) {
			*j = looser
		}
	}
	var needed stepSet // freeing the card of any one of these wins the easier game
	for {
		untested := j.wanted(p.deal).without(needed)
		if untested.empty() {
			p.activity.raise(needed)
			return j
		}
		step := only(p.activity.least(untested))
		card := step.lay | step.raise
		looser := jam{j.past, j.bound.without(stepSet{card, card})}
		if p.advance(&looser, needed) {
			needed = needed.or(step)
		} else {
			*j = looser
		}
	}
}

// suspects is the steps to bind at first: those that the attempt or the proposal may be blocking.
func (p *Prover) suspects(g *past) stepSet {
	s := g.wanted(p.deal).or(stepSet{g.mayWait.Out, g.mayWait.Out | g.mayWait.Up})
	if p.attempt.rule == drawnOrder {
		s = s.or(stepSet{g.inReach, g.inReach})
	}
	return s
}

// advance plays the easier game until it is stuck, or until it is plainly won: every card is out, or it has made one of
// the steps that are known to win it.
func (p *Prover) advance(j *jam, winning stepSet) (won bool) {
	for j.out != packed.Deck {
		hasParent := j.hasParent(p.deal)
		laid := j.out & hasParent &^ j.shown
		j.shown |= laid
		wanted := j.wantedWith(hasParent)
		free := wanted.without(j.bound)
		if free.empty() && laid == 0 {
			if free = wanted.without(p.obstructed(&j.past, wanted)); free.empty() {
				if !p.mayTurnOver(&j.past) {
					return false
				}
				j.turnOvers++
			}
		}
		if free.raise&winning.raise|(free.lay|free.raise)&winning.lay != 0 {
			return true
		}
		p.takeOut(&j.past, free.lay|free.raise)
		j.shown |= free.lay
		j.up |= free.raise
	}
	return true
}

// obstructed is those of the wanted steps that are blocked.
func (p *Prover) obstructed(g *past, steps stepSet) stepSet {
	blocked := p.waiting(g, steps)
	blocked = blocked.or(p.outOfReach(g, steps.without(blocked)))
	return blocked.or(p.withoutRoom(g, steps.without(blocked)))
}
