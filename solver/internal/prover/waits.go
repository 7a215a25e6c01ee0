package prover

import (
	"math"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// delays are what a past knows about the proposal's waits. Most steps wait for nothing, and one that does is wanted for
// many rounds in a row, so a card is looked up only when it is first wanted, and again when an awaited event happens.
type delays struct {
	unsure  packed.Set    // the cards to look up
	awaited packed.Events // what the cards below are waiting for

	noLay      packed.Set // its coming out is held back
	noStraight packed.Set // and not just for its own going up, so it cannot go straight up either
	noRaise    packed.Set // its going up is held back
}

// held is the steps that wait, of the cards that have been through checkWaits.
func (d *delays) held(out packed.Set) packed.StepSet {
	return packed.StepSet{Lay: d.noLay, Raise: d.noRaise | d.noStraight&^out}
}

// mayWait is the cards that may still be held back.
func (d *delays) mayWait() packed.Set { return d.unsure | d.noLay | d.noRaise }

// wake forgets why cards were held back.
func (d *delays) wake() { *d = delays{unsure: d.mayWait()} }

// waiting is those of the steps that the proposal holds back for an event that has not happened.
func (p *Prover) waiting(g *past, steps packed.StepSet) packed.StepSet {
	p.checkWaits(g, steps.Cards())
	return g.held(g.out).And(steps)
}

// checkWaits brings the delays up to date for these cards.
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
	notOut, notUp := ^(g.out | g.turned.Out), ^(g.up | g.turned.Up)
	for ; cards != 0; cards = cards.Rest() {
		c, card := cards.First(), cards&-cards
		first, then := cardEvents(p.order.Waits(outOf(c))), cardEvents(p.order.Waits(upOf(c)))
		first.Out, first.Up, then.Out, then.Up = first.Out&notOut, first.Up&notUp, then.Out&notOut, then.Up&notUp
		g.noLay |= (card & notOut).If(first.Out|first.Up != 0)
		g.noStraight |= card.If(first.Out|first.Up&^card != 0) // going straight up puts its upOf first
		g.noRaise |= card.If(then.Out|then.Up != 0)
		g.awaited.Out |= first.Out | then.Out
		g.awaited.Up |= first.Up | then.Up
	}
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
