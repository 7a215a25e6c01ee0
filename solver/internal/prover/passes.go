package prover

import "klondike/solver/internal/packed"

// When passes are limited the turn-overs are events. An attempt makes one only when nothing else can be done.
func (p *Prover) turnOver() bool {
	a := &p.attempt
	if !p.mayTurn(&a.progress) {
		return false
	}
	a.turns++
	a.passGone, a.passTops = a.gone, p.deal.Talon.PassTops(p.deal.Start.Places()&^a.gone)
	return true
}

// inThisPass reports whether the card can still come to the top of the waste in this pass: it is last, or a draw ends
// somewhere from it up to the next card left, and no card beyond that has been taken. After the first pass an optional
// card may have gone in an earlier one, and moved the ends of the draws after it.
func (p *Prover) inThisPass(g *progress, place packed.Places) bool {
	a := &p.attempt
	next := p.nextLeft(g, place)
	if next == 0 {
		return true
	}
	if a.gone&^a.passGone > next {
		return false
	}
	return a.passTops&(next-1)&-place != 0 || a.turns > 0 && g.gone&^a.gone&(next-1) != 0
}

func (p *Prover) mayTurn(g *progress) bool {
	done := g.done()
	return g.turns < p.deal.Start.Turns() && p.order.Waits(turnOver(g.turns)).Within(&done)
}

// blameTurn blames the proposal for holding back the next turn-over, which a win may make before anything else.
func (p *Prover) blameTurn(g *progress) {
	if g.turns < p.deal.Start.Turns() {
		done := g.done()
		p.clause = append(p.clause, p.surestWait(0, turnOver(g.turns), &done).Not())
	}
}

// blamePasses blames the passes in which the attempt took the cards.
//
// A win may take the card in an earlier pass. If it takes it in
// this pass, and the attempt has taken a card beyond it, the win has that one in an earlier pass or after this card.
// If the attempt has not, the draws must end elsewhere, so some card is on the other side of this pass's turn-over.
func (p *Prover) blamePasses(g *progress, cards packed.Set) {
	a := &p.attempt
	thisPass, later := turnOver(a.turns-1), a.turns > 0
	for c := range cards.All {
		next := p.nextLeft(g, p.placeOf(c))
		if later {
			p.suggest(outOf(c), thisPass)
		}
		if beyond := a.gone &^ a.passGone & -next; beyond != 0 {
			p.suggest(outOf(c), p.taking(beyond))
			if later {
				p.suggest(p.taking(beyond), thisPass)
			}
			continue
		}
		for rest := a.gone & (next - 1); later && rest != 0; rest &= rest - 1 {
			if rest&-rest&a.passGone != 0 {
				p.suggest(thisPass, p.taking(rest))
			} else {
				p.suggest(p.taking(rest), thisPass)
			}
		}
	}
}
