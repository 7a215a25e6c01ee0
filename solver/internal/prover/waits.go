package prover

import (
	"math"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// waiting is those of the steps that the proposal holds back for an event that has not happened. It strikes from
// g.mayWait the events whose waits are over.
func (p *Prover) waiting(g *past, steps stepSet) (held stepSet) {
	for m := (steps.lay | steps.raise) & g.mayWait.Out &^ g.out; m != 0; m = m.Rest() {
		card := m & -m
		others, ups := g.unmet(p.order.Waits(outOf(m.First())))
		held.lay |= card.If(others|ups != 0)
		held.raise |= card.If(others|ups&^card != 0) // going straight up puts its upOf first
		g.mayWait.Out &^= card &^ held.lay
	}
	for m := steps.raise & g.mayWait.Up; m != 0; m = m.Rest() {
		others, ups := g.unmet(p.order.Waits(upOf(m.First())))
		card := m & -m
		held.raise |= card.If(others|ups != 0)
		g.mayWait.Up &^= card &^ held.raise
	}
	return held.and(steps)
}

// unmet is those of the events that have not happened: the goings up, and a word that is zero if there is no other.
func (g *past) unmet(e *order.Events) (others, ups packed.Set) {
	return packed.Set(e[0])&^g.out | packed.Set(e[2]>>(uint(g.turnOvers)%64)), packed.Set(e[1]) &^ g.up
}

func cardEvents(e *order.Events) packed.Events {
	return packed.Events{Out: packed.Set(e[0]), Up: packed.Set(e[1])}
}

// blameWait blames the proposal. If a win makes the step while the event that it waits for has not happened, the win
// has the two in the other order.
func (p *Prover) blameWait(g *past, step packed.Step) {
	c, done := step.Card(), g.done()
	var wait order.Lit
	if step.GoesUp() {
		wait = p.surestWait(wait, upOf(c), &done)
		done[1] |= uint64(c.Set())
	}
	if !g.out.Has(c) {
		wait = p.surestWait(wait, outOf(c), &done)
	}
	p.clause = append(p.clause, wait.Not())
}

// surestWait is whichever of e's unmet waits, and the best so far, rests on the fewest guesses.
func (p *Prover) surestWait(best order.Lit, e order.Event, done *order.Events) order.Lit {
	level := math.MaxInt
	if best != 0 {
		level = p.order.Level(best)
	}
	for first := range p.order.Waits(e).Without(done) {
		if wait := p.order.Before(first, e); p.order.Level(wait) < level {
			best, level = wait, p.order.Level(wait)
		}
	}
	return best
}

// Guide is the current proposal, which gets round every jam found so far. It is good until the next call.
func (p *Prover) Guide() *packed.Guide {
	a := &p.guide
	a.Waiting = cardEvents(p.order.Waiting())
	for c := range a.Waiting.Out.All {
		a.Out[c] = cardEvents(p.order.Waits(outOf(c)))
		a.Out[c].Up &^= c.Set()
	}
	for c := range a.Waiting.Up.All {
		a.Up[c] = cardEvents(p.order.Waits(upOf(c)))
	}
	return a
}
