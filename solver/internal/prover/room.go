package prover

import (
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// withoutRoom is those of the wanted steps that would break the slot rule, counting only the harm done by the attempt.
func (p *Prover) withoutRoom(g *past, steps packed.StepSet) packed.StepSet {
	if !p.deal.Rules.WorryBack {
		return p.cramped(g, steps, g.shown&^p.attempt.up)
	}
	// Most steps that have no snapshot would lack room even if cards came down and took none.
	blocked, now := p.cramped(g, steps, g.shown), p.snapshotOf(g, p.attempt.out)
	for step := range steps.Without(blocked).All {
		if !now.making(step).possible() {
			blocked = blocked.Or(step.Set())
		}
	}
	return blocked
}

// cramped is those of the steps for which these holders are too few, if no card that has been up takes room.
func (p *Prover) cramped(g *past, steps packed.StepSet, holders packed.Set) packed.StepSet {
	loose := (p.attempt.out | g.out&p.deal.Settled) &^ g.up
	spare := packed.Spare(holders, loose)
	return packed.StepSet{
		Lay:   steps.Lay &^ packed.Slots(spare, g.heads(p.deal), loose),
		Raise: steps.Raise & holders &^ spare,
	}
}

// blameRoom blames the steps that used up the slot. Within the jam's past a win has shown no more parents and
// raised no more children than the jam has. So if it has room, then one of the children that are loose here was not
// yet out there, or one of the parents that are up here was not yet up.
//
// Say that 7♦ has no slot, since 7♥ lies on 8♠ and 8♣ has gone up. Then a win has 7♦ out before 7♥ is out, or before 8♣ is up.
//
// A settled card is never to blame: where it is still covered, so is the parent that it lies on. Nor is a card that
// was up at the start.
func (p *Prover) blameRoom(g *past, step packed.Step) {
	a, d, c := &p.attempt, p.deal, step.Card()
	var children, parents packed.Set
	switch {
	case d.Rules.WorryBack:
		_, unhoused, _ := p.snapshotOf(g, a.out).making(step).find()
		children = unhoused &^ step.Set().Lay
	case step.GoesUp():
		children, parents = c.Set().Children()&^g.up, c.Twin().Set()
	case packed.Kings.Has(c):
		children = packed.Kings &^ g.up
	default:
		children, parents = c.Twin().Set()&^g.up, c.Set().Parents()
	}
	p.blameComingOut(eventOf(step), children)
	for parent := range (parents & a.up & g.shown &^ d.Start.Up).All {
		p.addOrder(eventOf(step), upOf(parent))
	}
}

// blameComingOut adds to the clause that the event comes before each of the cards that the attempt took out.
func (p *Prover) blameComingOut(e order.Event, cards packed.Set) {
	for c := range (cards & p.attempt.out &^ p.deal.Settled &^ p.deal.Start.Up).All {
		p.addOrder(e, outOf(c))
	}
}
