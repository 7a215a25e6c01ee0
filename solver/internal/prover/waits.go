package prover

import (
	"math"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// waits are what a past knows about the steps that the proposal holds back. Most steps wait for nothing, and one that does is
// wanted for many rounds in a row. So a card is looked up only when it is first wanted, and again when an awaited event happens.
type waits struct {
	unsure  packed.Set    // the cards to look up
	awaited packed.Events // what the cards below are waiting for

	noLay   packed.Set // its coming out is held back
	noRaise packed.Set // its going up is held back

	// A card that goes straight up comes out too, so it is held back by whatever holds back its coming out. There is one
	// exception. "3♣ goes up before 3♣ comes out" forbids laying 3♣, but going straight up is just what it asks for.
	noStraight packed.Set
}

// held is the steps that wait, of the cards that have been through checkWaits.
func (d *waits) held(out packed.Set) packed.StepSet {
	return packed.StepSet{Lay: d.noLay, Raise: d.noRaise | d.noStraight&^out}
}

// mayWait is the cards that may still be held back.
func (d *waits) mayWait() packed.Set { return d.unsure | d.noLay | d.noRaise }

// wake forgets why cards were held back.
func (d *waits) wake() { *d = waits{unsure: d.mayWait()} }

// waiting is those of the steps that the proposal holds back for an event that has not happened.
func (p *Prover) waiting(g *past, steps packed.StepSet) packed.StepSet {
	p.checkWaits(g, steps.Cards())
	return g.held(g.out).And(steps)
}

// checkWaits brings the waits up to date for these cards.
func (p *Prover) checkWaits(g *past, cards packed.Set) {
	if g.awaited.Out&g.out|g.awaited.Up&g.up|cards&g.unsure != 0 {
		p.lookUp(g, cards)
	}
}

func (p *Prover) lookUp(g *past, cards packed.Set) {
	if g.awaited.Out&g.out|g.awaited.Up&g.up != 0 {
		g.wake()
	}
	cards &= g.unsure
	g.unsure ^= cards
	toCome := packed.Events{Out: ^(g.out | g.turned.Out), Up: ^(g.up | g.turned.Up)}
	for ; cards != 0; cards = cards.Rest() {
		c := cards.First()
		beforeOut := cardEvents(p.order.Waits(outOf(c))).And(toCome)
		beforeUp := cardEvents(p.order.Waits(upOf(c))).And(toCome)
		g.noLay |= (c.Set() & toCome.Out).If(beforeOut.Cards() != 0)
		g.noStraight |= c.Set().If(beforeOut.Out|beforeOut.Up&^c.Set() != 0)
		g.noRaise |= c.Set().If(beforeUp.Cards() != 0)
		g.awaited.Out |= beforeOut.Out | beforeUp.Out
		g.awaited.Up |= beforeOut.Up | beforeUp.Up
	}
}

func cardEvents(e *order.Events) packed.Events {
	return packed.Events{Out: packed.Set(e[0]), Up: packed.Set(e[1])}
}

// blameWait blames the proposal. If a win makes the step while the event that it waits for has not happened, the win
// has the two in the other order. If the proposal makes 7♦ wait for 7♥, the clause gets "7♦ comes out before 7♥".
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

// holdsBack reports whether the proposal makes an event wait that is no card's.
func (p *Prover) holdsBack(e order.Event, g *past) bool {
	done := g.done()
	return !p.order.Waits(e).Within(&done)
}

// blameHoldingBack is blameWait for such an event, and reports whether it is held back.
func (p *Prover) blameHoldingBack(e order.Event, g *past) bool {
	done := g.done()
	wait := p.surestWait(0, e, &done)
	if wait != 0 {
		p.clause = append(p.clause, wait.Not())
	}
	return wait != 0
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
	guide := &p.guide
	guide.Waiting = cardEvents(p.order.Waiting())
	for c := range guide.Waiting.Out.All {
		guide.Out[c] = cardEvents(p.order.Waits(outOf(c)))
		guide.Out[c].Up &^= c.Set()
	}
	for c := range guide.Waiting.Up.All {
		guide.Up[c] = cardEvents(p.order.Waits(upOf(c)))
	}
	return guide
}
