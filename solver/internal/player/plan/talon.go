package plan

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A look is drawing on until an unseen card shows.
type look struct {
	to     packed.Places // the card to draw to; none if drawing would show nothing new
	before packed.Places // the cards that come to the top of the waste on the way
}

// lookFrom is the look from a state.
//
// If only the top card of a draw shows, the next unseen one may lie in the next pass. The look then goes to the last card
// of this pass, and what to take in the next is decided once the waste has been turned over.
func (l *Lister) lookFrom(s *packed.State) look {
	if l.blanks == 0 {
		return look{}
	}
	thisPass := l.Deal.Talon.ThisPass(s)
	unseen := l.blanks & s.Stock()
	if l.TopOnly {
		unseen &= thisPass
	}
	if unseen != 0 {
		return look{unseen.First(), thisPass & unseen.Before()}
	}
	nextPass := l.Deal.Talon.InReach(s) &^ thisPass
	if unseen = l.blanks & nextPass; l.TopOnly && unseen != 0 {
		return look{s.Places().Last(), thisPass | nextPass&unseen.Before()}
	}
	return look{}
}

// hidesCovered reports whether taking cards from the talon could show one that its draws do not.
func (l *Lister) hidesCovered() bool { return l.TopOnly && l.blanks != 0 }

// talonCovers is the talon cards that lie on such a card when they are on top of the waste.
func (l *Lister) talonCovers(s *packed.State) packed.Set {
	var covers packed.Places
	for blanks := l.blanks.If(l.TopOnly); blanks != 0; blanks = blanks.Rest() {
		covers |= (s.Places() & blanks.After()).First()
	}
	return l.Deal.Talon.CardsAt(covers &^ l.blanks)
}

// endsLook reports whether a draw from the position is the last of a look.
func (l *Lister) endsLook(p *engine.Position) bool {
	drawn := p.Shows(l.Deal.Rules, engine.Draw())
	if l.TopOnly && len(drawn) > 0 {
		return drawn[len(drawn)-1] == engine.Unseen || p.Stock.Len() == 0
	}
	return slices.Contains(drawn, engine.Unseen)
}
