package prover

import "klondike/solver/internal/packed"

// A knot is where an easier game stops that carries on from a stuck attempt. In that game, as in packed.Deal.Hopeless,
// no step can hurt, and every wanted step is made, except those that are bound: they are made only if the attempt's
// steps and the proposal no longer block them.
//
// Take any win, and its first step that makes an event outside the knot's progress. All before it lie within, so the
// step is wanted, so it is one of the knot's blocked steps. Whatever blocks it here did not block it there. The blame
// for each blocked step lists the orders that could make that so, and together they are a clause that every win obeys.
type knot struct {
	progress
	bound stepSet
}

// findKnot frees one blocked card after another, as long as the easier game still gets stuck. The fewer are left, the
// shorter the clause, and the more attempts it rules out.
func (p *Prover) findKnot() *knot {
	k := &p.knot
	*k = knot{progress: p.attempt.progress}
	k.showAll(p.deal)
	k.bound = p.suspects(&k.progress)
	if !p.deal.Uses(packed.CutShrink) {
		return k
	}
	if k.turns < p.deal.Start.Turns() { // a turn-over that is held back may have nothing to do with it
		looser := *k
		if looser.turns = p.deal.Start.Turns(); !p.advance(&looser, stepSet{}) {
			*k = looser
		}
	}
	var needed stepSet // freeing the card of any one of these wins the easier game
	for {
		untested := k.wanted(p.deal).without(needed)
		if untested.empty() {
			p.activity.raise(needed)
			return k
		}
		step := only(p.activity.least(untested))
		card := step.lay | step.raise
		looser := knot{k.progress, k.bound.without(stepSet{card, card})}
		if p.advance(&looser, needed) {
			needed = needed.or(step)
		} else {
			*k = looser
		}
	}
}

// suspects is the steps to bind at first: those that the attempt or the proposal may be blocking.
func (p *Prover) suspects(g *progress) stepSet {
	s := g.wanted(p.deal).or(stepSet{g.mayWait.Out, g.mayWait.Out | g.mayWait.Up})
	if p.attempt.rule == drawnOrder {
		s = s.or(stepSet{g.inReach, g.inReach})
	}
	return s
}

// advance plays the easier game until it is stuck, or until it is plainly won: every card is out, or it has made one of
// the steps that are known to win it.
func (p *Prover) advance(k *knot, winning stepSet) (won bool) {
	for k.out != packed.Deck {
		hasParent := k.hasParent(p.deal)
		laid := k.out & hasParent &^ k.shown
		k.shown |= laid
		wanted := k.wantedWith(hasParent)
		free := wanted.without(k.bound)
		if free.empty() && laid == 0 {
			if free = wanted.without(p.obstructed(&k.progress, wanted)); free.empty() {
				if !p.mayTurn(&k.progress) {
					return false
				}
				k.turns++
			}
		}
		if free.raise&winning.raise|(free.lay|free.raise)&winning.lay != 0 {
			return true
		}
		p.takeOut(&k.progress, free.lay|free.raise)
		k.shown |= free.lay
		k.up |= free.raise
	}
	return true
}

// obstructed is those of the wanted steps that are blocked.
func (p *Prover) obstructed(g *progress, steps stepSet) stepSet {
	blocked := p.waiting(g, steps)
	blocked = blocked.or(p.outOfReach(g, steps.without(blocked)))
	return blocked.or(p.withoutRoom(g, steps.without(blocked)))
}
