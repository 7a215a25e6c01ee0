package prover

import "klondike/solver/internal/packed"

// With limited passes it matters in which pass each card is taken. So the turn-overs are events too, and "9♦ is taken in
// the first pass" is the literal "9♦ comes out before the first turn-over".
//
// A pass moves one way through the talon, and its draws end at cards that were fixed when it began. So there are just
// two ways for a card to be out of reach in a pass. Take Draw 3 with two passes, and this talon:
//
//	4♣ 9♦ K♠ | 2♥ J♣ 6♦      the bar is where a draw ends
//
// Passed by. In the second pass the attempt takes 6♦, and then wants K♠, which now lies under 2♥ and J♣. A line that
// takes K♠ has taken it in the first pass, or before 6♦, or else took 6♦ in the first pass.
//
// Skipped. The attempt takes K♠ in the first pass, so the second runs 4♣ 9♦ 2♥ | J♣ 6♦. It wants 9♦, which 2♥ now
// covers. A line that takes 9♦ while 2♥ stays has taken it in the first pass, or has left K♠ for the second.
//
// A later pass might reach either card, but only after a turn-over. If one is left, the proposal must be holding it
// back, and that is blamed too.

// turnOver is what an attempt does when nothing else can be done.
func (p *Prover) turnOver() bool {
	a := &p.attempt
	if !p.mayTurnOver(&a.past) {
		return false
	}
	a.turnOverTo(a.turnOvers + 1)
	a.passGone, a.passTops = a.gone, p.deal.Talon.PassTops(p.deal.Start.Places()&^a.gone)
	return true
}

// inThisPass reports whether a card might still come to the top of the waste in this pass. It errs towards yes, which
// only makes a jam harder to find.
func (p *Prover) inThisPass(g *past, place packed.Places) bool {
	a := &p.attempt
	next := p.nextLeft(g, place)
	if next == 0 {
		return true // every pass ends on the last card
	}
	if a.gone&^a.passGone&next.After() != 0 {
		return false // passed by: this pass has taken a card beyond one that covers it
	}
	// It shows if a draw ends on it, or on a card that lay over it and has gone.
	shows := a.passTops&place.Onward()&next.Before() != 0
	// A card that only the relaxed game took may have gone in an earlier pass, and moved the ends of the draws.
	regrouped := a.turnOvers > 0 && g.gone&^a.gone&next.Before() != 0
	return shows || regrouped
}

func (g *past) turnOverTo(n int) {
	g.turnOvers, g.turned = n, packed.TurnOvers(n)
	g.wake()
}

func (p *Prover) hasTurnOver(g *past) bool { return g.turnOvers < p.deal.Start.TurnOversLeft() }

func (p *Prover) mayTurnOver(g *past) bool {
	return p.hasTurnOver(g) && !p.holdsBack(turnOver(g.turnOvers), g)
}

// blameTurnOver blames the proposal for holding back the next turn-over, which a win may make before anything else.
func (p *Prover) blameTurnOver(g *past) {
	if p.hasTurnOver(g) {
		p.blameHoldingBack(turnOver(g.turnOvers), g)
	}
}

// blamePasses blames the passes in which the attempt took the other cards, for each of these being out of reach. A win
// that takes one without leaving the jam's past does so in an earlier pass, or in this one.
func (p *Prover) blamePasses(g *past, cards packed.Set) {
	a := &p.attempt
	passBegins, hasEarlier := turnOver(a.turnOvers-1), a.turnOvers > 0
	for c := range cards.All {
		next := p.nextLeft(g, p.deal.PlaceOf(c))
		if hasEarlier {
			p.addOrder(outOf(c), passBegins)
		}
		// Passed by: within a pass, the card must come before any card beyond the one that covers it.
		if beyond := a.gone &^ a.passGone & next.Onward(); beyond != 0 {
			p.addOrder(outOf(c), p.taking(beyond))
			if hasEarlier {
				p.addOrder(p.taking(beyond), passBegins)
			}
			continue
		}
		// Skipped: the draws end elsewhere only if some card before the one that covers it changes sides of the
		// turn-over. In the first pass nothing can change that.
		for taken := range (a.gone & next.Before()).If(hasEarlier).All {
			if taken&a.passGone != 0 {
				p.addOrder(passBegins, p.taking(taken))
			} else {
				p.addOrder(p.taking(taken), passBegins)
			}
		}
	}
}
