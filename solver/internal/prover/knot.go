package prover

import (
	"math"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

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

func (k *knot) blocked(d *packed.Deal) stepSet { return k.wanted(d) }

// findKnot frees one blocked step after another, as long as the easier game still gets stuck. The fewer are left, the
// shorter the clause, and the more attempts it rules out.
func (p *Prover) findKnot() *knot {
	k := &p.knot
	*k = knot{progress: p.attempt.progress}
	k.showAll(p.deal)
	k.bound = p.suspects(&k.progress)
	if !p.deal.Uses(packed.CutShrink) {
		return k
	}
	if k.turns < p.deal.Start.Turns() {
		looser := *k
		if looser.turns = p.deal.Start.Turns(); !p.advance(&looser, stepSet{}) {
			*k = looser
		}
	}
	var needed stepSet // freeing any one of these wins the easier game
	for {
		untested := k.blocked(p.deal).without(needed)
		if untested.empty() {
			p.activity.raise(needed)
			return k
		}
		step := only(p.activity.least(untested))
		looser := knot{k.progress, k.bound.without(step)}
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
	if p.attempt.exactTalon {
		s = s.or(stepSet{g.inReach, g.inReach})
	}
	return s
}

// advance plays the easier game until it is stuck, or until it is plainly won: every card is out, or it has made one of
// the steps that are known to win it.
func (p *Prover) advance(k *knot, winning stepSet) (won bool) {
	for k.out != packed.Deck {
		laid := k.out & k.hasParent(p.deal) &^ k.shown
		k.shown |= laid
		wanted := k.wanted(p.deal)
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

// blame is the knot's clause. A step that is blocked in several ways needs only one of them.
func (p *Prover) blame(k *knot) []order.Lit {
	p.clause = p.clause[:0]
	g, blocked := &k.progress, k.blocked(p.deal)
	p.blameTurn(g)
	waiting := p.waiting(g, blocked)
	for step := range waiting.all {
		p.blameWait(g, step)
	}
	blocked = blocked.without(waiting)
	unreached := p.outOfReach(g, blocked)
	unreached = unreached.without(p.withoutRoom(g, unreached))
	p.blameTalon(g, unreached.lay|unreached.raise)
	cramped := blocked.without(unreached)
	if cramped != p.withoutRoom(g, cramped) {
		panic("prover: a step of the knot is not blocked")
	}
	for step := range cramped.all {
		p.blameRoom(g, step)
	}
	return p.clause
}

// suggest adds to the clause that a win may have one event before another.
func (p *Prover) suggest(first, then order.Event) {
	p.clause = append(p.clause, p.order.Before(first, then))
}

// Activity says how often and how lately each step was part of a knot. Freeing the least active first keeps the
// clauses on one subject, until that is settled.
type activity struct {
	of   [128]float32
	bump float32
}

func (a *activity) least(steps stepSet) packed.Step {
	lowest := uint64(math.MaxUint64)
	for m := steps.lay; m != 0; m = m.Rest() {
		lowest = min(lowest, a.rank(packed.Lay(m.First())))
	}
	for m := steps.raise; m != 0; m = m.Rest() {
		lowest = min(lowest, a.rank(packed.Raise(m.First())))
	}
	return packed.Step(lowest)
}

// rank sorts as the step's activity does, and ends in the step. A positive float's bits sort as it does.
func (a *activity) rank(step packed.Step) uint64 {
	return uint64(math.Float32bits(a.of[step%128]))<<8 | uint64(step)
}

func (a *activity) raise(steps stepSet) {
	const growth, ceiling = 1.05, 1e30
	for step := range steps.all {
		a.of[step%128] += a.bump
	}
	if a.bump *= growth; a.bump > ceiling {
		for i := range a.of {
			a.of[i] /= ceiling
		}
		a.bump /= ceiling
	}
}
