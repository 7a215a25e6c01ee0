package prover

import (
	"klondike/engine"
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// A past is the events that have happened, and what they have opened up.
type past struct {
	heads     packed.Set
	out, up   packed.Set
	shown     packed.Set    // has been in the columns with its face showing, or is out and could have been
	gone      packed.Places // taken from the talon
	inReach   packed.Set    // still in the talon, and in reach after some order of taking some of the gone cards
	turnOvers int
	mayWait   packed.Events // the events that the proposal may still be holding back
}

func (g *past) done() order.Events {
	return order.Events{uint64(g.out), uint64(g.up), 1<<g.turnOvers - 1}
}

// hasParent is the cards for which a parent has shown, and the kings if a column has been free.
func (g *past) hasParent(d *packed.Deal) packed.Set {
	if (g.heads | g.out&^g.up&d.Settled&packed.Kings).Len() < engine.NumColumns {
		return g.shown.Children() | packed.Kings
	}
	return g.shown.Children()
}

// showAll adds the cards that are out and could have been laid.
func (g *past) showAll(d *packed.Deal) {
	for {
		shown := g.shown | g.out&g.hasParent(d)
		if shown == g.shown {
			return
		}
		g.shown = shown
	}
}

// wanted is the steps that lack nothing that later events could bring. Only earlier events can block them.
func (g *past) wanted(d *packed.Deal) stepSet { return g.wantedWith(g.hasParent(d)) }

func (g *past) wantedWith(hasParent packed.Set) stepSet {
	atHand := g.heads | g.inReach
	return stepSet{lay: atHand & hasParent, raise: g.up.NextUp() & (atHand | g.out)}
}

// takeOut makes the cards come out, if they have not already.
func (p *Prover) takeOut(g *past, cards packed.Set) {
	g.out |= cards
	for c := range (cards & g.heads).All {
		next, run := p.deal.Uncovers(c)
		g.heads ^= c.Set() | next
		g.out |= run
		g.shown |= next | run
	}
	if taken := cards & g.inReach; taken != 0 {
		g.gone |= p.deal.PlacesOf(taken)
		// As in packed.Deal.Hopeless: a card ended a draw when its pass began, or the card after it has gone.
		places := p.firstInReach | p.shortfalls.CouldEndDraw(g.gone) | g.gone>>1
		g.inReach = p.deal.Talon.CardsAt(places &^ g.gone)
	}
}
