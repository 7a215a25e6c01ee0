package prover

import (
	"math"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// With unlimited passes, a talon card is in reach in one of two ways. Take Draw 3, and this talon:
//
//	4♣ 9♦ K♠ | 2♥ J♣ 6♦ | 5♠      the bar is where a draw ends
//
// It ends a draw of a fresh pass, as K♠, 6♦ and 5♠ do. That depends only on which cards before it have gone.
//
// Or the card that was taken last leads to it. Taking K♠ leads to 9♦, which it uncovers, and to 6♦, where the next draw ends.
//
// Say that an attempt takes K♠ and then 5♠, and now wants 9♦. A fresh pass runs 4♣ 9♦ 2♥ | J♣ 6♦, so 9♦ is out of reach.
// A win that takes 9♦, with no other card gone, must take it straight after K♠. So 5♠ is not between the two:
//
//	5♠ comes out before K♠, or 9♦ comes out before 5♠
//
// That is the clause. passes.go has the same for limited passes.

// outOfReach is those of the wanted steps whose card is in the talon and cannot be drawn to.
//
// The cards that the attempt took are gone in the order that it took them. Those that only the jam's relaxed game took
// are optional: they count as gone or not, and as taken at whatever time, as suits the card in question.
func (p *Prover) outOfReach(g *past, steps packed.StepSet) packed.StepSet {
	// After a turn-over of its own, the relaxed game reaches anything.
	if p.attempt.rule == anyOrder || g.turnOvers > p.attempt.turnOvers {
		return packed.StepSet{}
	}
	var cards packed.Set
	for c := range (steps.Cards() & g.inReach(p.deal)).All {
		if !p.reachable(g, p.deal.PlaceOf(c)) {
			cards |= c.Set()
		}
	}
	return steps.And(packed.BothSteps(cards))
}

func (p *Prover) reachable(g *past, place packed.Places) bool {
	if p.deal.Talon.Limited {
		return p.inThisPass(g, place)
	}
	a := &p.attempt
	mayBeLast := a.last | g.gone&^a.gone
	inReachFromTheStart := a.last == 0 && p.firstInReach&place != 0
	return p.endsDraw(g, place) || p.leadersTo(g, mayBeLast, place) != 0 || inReachFromTheStart
}

// endsDraw reports whether a fresh pass would come to the card: it is last, or whole draws end on it.
func (p *Prover) endsDraw(g *past, place packed.Places) bool {
	return p.wholeDraws(g, place.Before()) || p.nextLeft(g, place) == 0
}

// wholeDraws reports whether the cards left at these places, and one more, can make a whole number of draws. They can if
// enough of them are optional to leave out the remainder.
func (p *Prover) wholeDraws(g *past, places packed.Places) bool {
	mayBeLeft := places &^ p.attempt.gone
	optional := mayBeLeft & g.gone
	return p.deal.Talon.Remainder(mayBeLeft.Len()+1) <= optional.Len()
}

// leadersTo is those of the gone cards whose taking leaves the card in reach within the same pass: a later card with
// none left between the two, or an earlier one a whole number of draws away.
func (p *Prover) leadersTo(g *past, gone, place packed.Places) packed.Places {
	leaders := gone & place.Onward() & p.nextLeft(g, place).Before()
	for earlier := range (gone & place.Before()).All {
		if p.wholeDraws(g, earlier.After()&place.Before()) {
			leaders |= earlier
		}
	}
	return leaders
}

// nextLeft is the first card after this one that is still in the talon, if there is one.
func (p *Prover) nextLeft(g *past, place packed.Places) packed.Places {
	return (p.deal.Start.Places() &^ g.gone & place.After()).First()
}

// blameTalon blames the order in which the attempt took the other cards, for each of these being out of reach.
//
// A win may take the card before some earlier card that the attempt took. Otherwise the card does not end a draw there
// either, so the win takes it first of all, or straight after a leader. The attempt took another card after that leader,
// 5♠ in the example. The win cannot have that one in between, so it has it before the leader or after the card.
func (p *Prover) blameTalon(g *past, cards packed.Set) {
	if p.deal.Talon.Limited {
		p.blamePasses(g, cards)
		return
	}
	a := &p.attempt
	for c := range cards.All {
		place := p.deal.PlaceOf(c)
		takenEarlier := a.gone & place.Before()
		for earlier := range takenEarlier.All {
			p.addOrder(outOf(c), p.taking(earlier))
		}
		if takenEarlier == 0 && p.firstInReach&place != 0 {
			p.addOrder(outOf(c), p.taking(a.last))
		}
		for leader := range p.leadersTo(g, a.gone, place).All {
			between := p.takenAfter(leader, c, takenEarlier)
			p.addOrder(between, p.taking(leader))
			p.addOrder(outOf(c), between)
		}
	}
}

// takenAfter picks a card that the attempt took after the leader. Any will do. The best gives orders that the proposal
// has ruled out already, on the fewest guesses, or that the clause has anyway. Among equals it is the one taken soonest.
func (p *Prover) takenAfter(leader packed.Places, c packed.Card, inClause packed.Places) (best order.Event) {
	a, least := &p.attempt, math.MaxInt
	for other := range a.gone.All {
		cost := int(a.takenAt[other.Index()]) - int(a.takenAt[leader.Index()])
		if cost <= 0 {
			continue
		}
		cost += p.doubtOf(p.taking(leader), p.taking(other))
		if other&inClause == 0 {
			cost += p.doubtOf(p.taking(other), outOf(c))
		}
		if cost < least {
			best, least = p.taking(other), cost
		}
	}
	return best
}

// doubtOf is higher the more guesses the proposal made to put one event before another, and highest if it has not done so.
func (p *Prover) doubtOf(first, then order.Event) int {
	const perGuess, undecided = 1 << 8, 1 << 20
	if !p.order.Waits(then).Has(first) {
		return undecided
	}
	return perGuess * p.order.Level(p.order.Before(first, then))
}

// taking is the event of taking the first of the cards.
func (p *Prover) taking(places packed.Places) order.Event {
	return outOf(p.deal.Talon.Cards[places.Index()])
}
