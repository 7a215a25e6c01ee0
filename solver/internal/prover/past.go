package prover

import (
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// A past is the events that have happened, and what they have opened up.
type past struct {
	out, up packed.Set

	// The cards that could be picked up next: the heads, and any talon card that would be in reach if the right ones had
	// been taken, of those that are out. Whether it really is in reach is for talon.go and passes.go to say.
	exposed packed.Set

	// The cards that can hold a child: those that have shown in the columns, or are out and could have been laid. It has
	// packed.FreeColumn too, once a column was free.
	shown packed.Set

	// Taking a talon card regroups the draws after it. Where the order of taking is left out, only the first few cards
	// to go can regroup anything more, and the others are not worth tracking. In Draw 3, once two cards have gone, every
	// card after both could end a draw, with neither, one or both of them missing. So only a card before them is news.
	tracked packed.Set    // the talon cards to enter in gone
	gone    packed.Places // taken from the talon while they were tracked; in drawnOrder, all that are taken

	turnOvers int
	turned    packed.Events // those turn-overs

	waits
}

// startingPast is the past before any step. It has yet to look at the proposal.
func (p *Prover) startingPast() past {
	s, waiting := &p.deal.Start, cardEvents(p.order.Waiting())
	return past{
		out: s.Out(), up: s.Up, exposed: s.Heads | p.deal.Talon.CardsAt(p.firstInReach),
		shown:   s.Showing() | packed.FreeColumn.If(packed.Slots(0, s.Heads, s.Loose) != 0),
		tracked: s.Talon, waits: waits{unsure: waiting.Out | waiting.Up},
	}
}

func (g *past) done() order.Events {
	return order.Events{uint64(g.out | g.turned.Out), uint64(g.up | g.turned.Up)}
}

func (g *past) heads(d *packed.Deal) packed.Set   { return g.exposed &^ d.Start.Talon }
func (g *past) inReach(d *packed.Deal) packed.Set { return g.exposed & d.Start.Talon }

// showAll adds the cards that are out and could have been laid.
func (g *past) showAll() {
	for {
		shown := g.shown | g.out&g.shown.Children()
		if shown == g.shown {
			return
		}
		g.shown = shown
	}
}

// wanted is the steps whose card is uncovered, and has a parent that has shown or a foundation that is ready. If such a step is
// blocked, it is by something that has happened already, or by the proposal.
func (g *past) wanted() packed.StepSet {
	return packed.StepSet{Lay: g.exposed & g.shown.Children(), Raise: g.up.NextUp() & (g.exposed | g.out)}
}

// apply adds the steps' events to the past.
func (p *Prover) apply(g *past, steps packed.StepSet) {
	cards := steps.Cards()
	opened := p.opens.of(cards)
	g.out |= cards | opened&p.deal.Settled
	g.up |= steps.Raise
	g.shown |= steps.Lay | opened&^p.deal.Start.Talon
	g.exposed = (g.exposed | opened&packed.Deck) &^ g.out
	if cards&g.tracked != 0 {
		p.regroup(g)
	}
}

// regroup brings in reach the cards that could end a draw in a later pass, as packed.Relaxed does.
func (p *Prover) regroup(g *past) {
	t := &p.deal.Talon
	g.gone |= p.deal.PlacesOf(g.out & g.tracked)
	g.exposed |= t.CardsAt(p.shortfalls.CouldEndDraw(g.gone)) &^ g.out
	g.tracked &^= g.out
	if p.attempt.rule == anyOrder {
		g.tracked &= t.CardsAt(p.shortfalls.Regrouping(g.gone) & p.deal.Start.Places())
	}
}
