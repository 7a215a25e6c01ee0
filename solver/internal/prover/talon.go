package prover

import (
	"math"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// outOfReach is those of the wanted steps whose card is in the talon and cannot be drawn to.
//
// The cards that the attempt took are gone in the order that it took them. Those that only the jam's easier game took
// are optional: they count as gone or not, and as taken at whatever time, as suits the card in question.
func (p *Prover) outOfReach(g *past, steps packed.StepSet) packed.StepSet {
	// After a turn-over of its own, the easier game reaches anything.
	if p.attempt.rule == anyOrder || g.turnOvers > p.attempt.turnOvers {
		return packed.StepSet{}
	}
	var cards packed.Set
	for c := range (steps.Cards() & g.inReach(p.deal)).All {
		if !p.reachable(g, p.placeOf(c)) {
			cards |= c.Set()
		}
	}
	return steps.And(packed.BothSteps(cards))
}

func (p *Prover) reachable(g *past, place packed.Places) bool {
	a := &p.attempt
	if p.deal.Talon.Limited {
		return p.inThisPass(g, place)
	}
	return p.endsDraw(g, place) || p.leadsTo(g, a.last|g.gone&^a.gone, place) != 0 ||
		a.last == 0 && p.firstInReach&place != 0
}

// nextFromTalon picks the card to take, if any of these is in reach. That is the first that only this pass reaches, or
// else the last, since taking it moves none of the others.
func (p *Prover) nextFromTalon(cards packed.Set) packed.Set {
	a, t, places := &p.attempt, &p.deal.Talon, p.deal.PlacesOf(cards)
	if t.Limited {
		for places != 0 && !p.inThisPass(&a.past, places&-places) {
			places &= places - 1
		}
		return t.CardsAt(places & -places)
	}
	left, thisPass := p.deal.Start.Places()&^a.gone, p.firstPass
	if a.last != 0 {
		thisPass = t.TopsAfter(left, a.last)
	}
	lasting := places & t.PassTops(left)
	fleeting := places & thisPass &^ lasting
	return t.CardsAt(fleeting&-fleeting | lasting.Last().If(fleeting == 0))
}

// endsDraw reports whether a fresh pass would come to the card: it is last, or its place is a multiple of the draw.
func (p *Prover) endsDraw(g *past, place packed.Places) bool {
	return p.wholeDraws(g, place-1) || p.nextLeft(g, place) == 0
}

// wholeDraws reports whether the cards left at these places, and one more, can make a whole number of draws.
func (p *Prover) wholeDraws(g *past, places packed.Places) bool {
	mayBeLeft := places &^ p.attempt.gone
	return p.deal.Talon.Remainder(mayBeLeft.Len()+1) <= (mayBeLeft & g.gone).Len()
}

// leadsTo is those of the gone cards whose taking leaves the card in reach within the same pass: a later card with
// none left between the two, or an earlier one a whole number of draws away.
func (p *Prover) leadsTo(g *past, gone, place packed.Places) packed.Places {
	leads := gone & (p.nextLeft(g, place) - 1) & -place
	for earlier := gone & (place - 1); earlier != 0; earlier &= earlier - 1 {
		if p.wholeDraws(g, (earlier^-earlier)&(place-1)) {
			leads |= earlier & -earlier
		}
	}
	return leads
}

// nextLeft is the first card after this one that is still in the talon, if there is one.
func (p *Prover) nextLeft(g *past, place packed.Places) packed.Places {
	left := p.deal.Start.Places() &^ g.gone & (place ^ -place)
	return left & -left
}

// blameTalon blames the order in which the attempt took the other cards.
//
// If a win takes the card before some earlier card that the attempt took, that is a literal. Otherwise the card does
// not end a draw there either, so the win takes it straight after a card that leads to it, or first of all. The attempt
// took a witness after that leader. The win cannot have it in between, so it has it before the leader or after the card.
func (p *Prover) blameTalon(g *past, cards packed.Set) {
	if p.deal.Talon.Limited {
		p.blamePasses(g, cards)
		return
	}
	a := &p.attempt
	for c := range cards.All {
		place := p.placeOf(c)
		earlier := a.gone & (place - 1)
		for rest := earlier; rest != 0; rest &= rest - 1 {
			p.suggest(outOf(c), p.taking(rest))
		}
		if earlier == 0 && p.firstInReach&place != 0 {
			p.suggest(outOf(c), p.taking(a.last))
		}
		for leaders := p.leadsTo(g, a.gone, place); leaders != 0; leaders &= leaders - 1 {
			witness := p.witness(leaders&-leaders, c, earlier)
			p.suggest(witness, p.taking(leaders))
			p.suggest(outOf(c), witness)
		}
	}
}

// witness picks a card that the attempt took after the leader. Any will do, but the best adds no open literal.
func (p *Prover) witness(leader packed.Places, c packed.Card, suggested packed.Places) (witness order.Event) {
	const open = 1 << 20
	doubt := func(first, then order.Event) int {
		if p.order.Waits(then).Has(first) {
			return p.order.Level(p.order.Before(first, then)) << 8
		}
		return open
	}
	a, least := &p.attempt, math.MaxInt
	for rest := a.gone; rest != 0; rest &= rest - 1 {
		cost := int(a.takenAt[rest.Index()]) - int(a.takenAt[leader.Index()])
		if cost <= 0 {
			continue
		}
		cost += doubt(p.taking(leader), p.taking(rest))
		if rest&-rest&suggested == 0 {
			cost += doubt(p.taking(rest), outOf(c))
		}
		if cost < least {
			witness, least = p.taking(rest), cost
		}
	}
	return witness
}

func (p *Prover) placeOf(c packed.Card) packed.Places { return 1 << p.deal.Depth(c) }

// taking is the event of taking the first of the cards.
func (p *Prover) taking(places packed.Places) order.Event {
	return outOf(p.deal.Talon.Cards[places.Index()])
}
