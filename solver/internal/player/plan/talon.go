package plan

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// An unseenCard is the next one that drawing would show.
type unseenCard struct {
	drawTo   packed.Places // none if drawing would show nothing new
	onTheWay packed.Places // the cards that come to the top of the waste before it
}

// nextUnseen finds that card for a state.
//
// If only the top card of a draw shows, it may lie in the next pass. The draws then stop at the last card of this pass, and
// what to take in the next is decided once the waste has been turned over.
func (l *Lister) nextUnseen(s *packed.State) unseenCard {
	if l.blanks == 0 {
		return unseenCard{}
	}
	thisPass := l.Deal.Talon.ThisPass(s)
	unseen := l.blanks & s.Stock()
	if l.view.TopOnly {
		unseen &= thisPass
	}
	if unseen != 0 {
		return unseenCard{unseen.First(), thisPass & unseen.Before()}
	}
	nextPass := l.Deal.Talon.InReach(s) &^ thisPass
	if later := l.blanks & nextPass; l.view.TopOnly && later != 0 {
		return unseenCard{s.Places().Last(), thisPass | nextPass&later.Before()}
	}
	return unseenCard{}
}

// drawsHideCards reports whether the talon may have unseen cards that only taking others from it can show.
func (l *Lister) drawsHideCards() bool { return l.view.TopOnly && l.blanks != 0 }

// coveringInTalon is the talon cards that would uncover such a card by leaving the waste, as 6♣ does in ?? ?? 6♣.
func (l *Lister) coveringInTalon(s *packed.State) packed.Set {
	var covering packed.Places
	for blank := range l.blanks.If(l.view.TopOnly).All {
		covering |= (s.Places() & blank.After()).First()
	}
	return l.Deal.Talon.CardsAt(covering &^ l.blanks)
}

// isLastDraw reports whether a draw from the position gets as far as nextUnseen says.
func (l *Lister) isLastDraw(p *engine.Position) bool {
	drawn := p.Shows(l.Deal.Rules, engine.Draw())
	if l.view.TopOnly && len(drawn) > 0 {
		return drawn[len(drawn)-1] == engine.Unseen || p.Stock.Len() == 0
	}
	return slices.Contains(drawn, engine.Unseen)
}
