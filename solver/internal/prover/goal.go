package prover

import (
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// A line can meet a lower goal than packed.EveryCard with some of its events never happening. Those count as coming
// after all the others, in any order. A jam's clause speaks only of the line's first step out of the jam's past, and of
// what has happened by then, so it holds however the line ends. It remains to show that the line takes such a step.
//
// Without worry-back it must, since the jam has too few cards up. With worry-back the jam may have had enough up, only
// never at one time: 4♠ has gone up, say, and has had to come back for good to hold 3♥. So meeting the goal is then a
// step too, the last of the line. It is wanted once enough cards have been up, and like any other it is blocked if the
// proposal makes it wait, or if it has no snapshot. It comes last even if the goal was met sooner, so a line for a higher
// goal is one for this goal too, with its events in the same order. That is why clauses can be kept as the goal rises.

// scoring is that step. It raises a card that is not in the deck, and so has an event that no other step has.
var scoring = packed.Raise(63)

// meetsGoal reports whether a past ends an attempt, or the relaxed game of a jam.
func (p *Prover) meetsGoal(g *past) bool {
	return p.deal.Goal.MetBy(g.out, g.up) && (g.out == packed.Deck || !p.deal.Rules.WorryBack || p.mayScore(g))
}

func (p *Prover) mayScore(g *past) bool {
	return !p.holdsBack(eventOf(scoring), g) && p.scoringSnapshot(g).possible()
}

func (p *Prover) scoringSnapshot(g *past) snapshot {
	s := p.snapshotOf(g, p.attempt.out)
	s.fewestUp = p.deal.Goal
	return s
}

// blameScoring blames what keeps a jam from the goal, if it has had enough cards up. If that is room, it frees as many
// cards as it can and still have no snapshot. A line that scores within the jam's past has one of the rest not yet out.
func (p *Prover) blameScoring(g *past) {
	event := eventOf(scoring)
	if !p.deal.Goal.MetBy(g.out, g.up) || p.blameHoldingBack(event, g) {
		return
	}
	s := p.scoringSnapshot(g)
	for c := range (s.takers &^ p.deal.Settled &^ p.deal.Start.Up).All {
		fewer := s
		fewer.takers &^= c.Set()
		if !fewer.possible() {
			s = fewer
		}
	}
	p.blameComingOut(event, s.takers)
}

// blameStoppingShort adds to the clause that a line meets a lower goal before it comes to an event at all.
func (p *Prover) blameStoppingShort(e order.Event) {
	if p.deal.Goal < packed.EveryCard && e != eventOf(scoring) {
		p.addOrder(eventOf(scoring), e)
	}
}
