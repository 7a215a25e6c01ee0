package prover

import (
	"math"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// waiting is those of the steps that the proposal holds back for an event that has not happened.
func (p *Prover) waiting(g *progress, steps stepSet) (held stepSet) {
	anyWaits := p.order.Waiting()
	out, up := uint64(g.out), uint64(g.up)
	for m := (steps.lay | steps.raise) &^ g.out & packed.Set(anyWaits[0]); m != 0; m = m.Rest() {
		c := m.First()
		w := p.order.Waits(outOf(c))
		others, ups := w[0]&^out|w[2]>>(g.turns%64), w[1]&^up
		if others|ups != 0 {
			held.lay |= c.Set()
		}
		if others|ups&^uint64(c.Set()) != 0 { // going straight up puts its upOf first
			held.raise |= c.Set()
		}
	}
	for m := steps.raise & packed.Set(anyWaits[1]); m != 0; m = m.Rest() {
		if w := p.order.Waits(upOf(m.First())); w[0]&^out|w[1]&^up|w[2]>>(g.turns%64) != 0 {
			held.raise |= m & -m
		}
	}
	return held.and(steps)
}

// blameWait blames the proposal. If a win makes the step while the event that it waits for has not happened, the win
// has the two in the other order.
func (p *Prover) blameWait(g *progress, step packed.Step) {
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

// Advice is the current proposal, which gets round every knot found so far. It is good until the next call.
func (p *Prover) Advice() *packed.Advice {
	progress := func(e *order.Events) packed.Progress {
		return packed.Progress{Out: packed.Set(e[0]), Up: packed.Set(e[1])}
	}
	a := &p.advice
	a.Waiting = progress(p.order.Waiting())
	for c := range a.Waiting.Out.All {
		a.Out[c] = progress(p.order.Waits(outOf(c)))
		a.Out[c].Up &^= c.Set()
	}
	for c := range a.Waiting.Up.All {
		a.Up[c] = progress(p.order.Waits(upOf(c)))
	}
	return a
}
