package hunch

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A status says where a card is, and how near it is to moving. "Soon" means that the card moves in the relaxed game, which
// bounds what can be done before another card shows. A card "fits" if a slot or its foundation would take it.
//
// Say that 7♥ is a head and no black eight shows, but 8♠ can be drawn and laid on 9♦. Then 8♠ is talonMovesNow and 7♥ is
// headMovesSoon. If 7♦ is still face down, it is hiddenFitsSoon.
type status uint8

const (
	isUp status = iota
	looseGoesUpSoon
	looseStays
	headMovesNow
	headMovesSoon
	headStuck
	talonMovesNow
	talonMovesSoon
	talonOnlyInReach // drawing brings it to the top, but it does not fit
	talonOnlyFits    // it fits soon, but drawing does not bring it to the top
	talonStuck
	hiddenFitsNow // a hidden card is covered in a column, or unseen
	hiddenFitsSoon
	hiddenStuck
	numStatuses
)

// To its children and its twin, less about a card matters. So for them the statuses are merged into five groups.
const numGroups = 5

var (
	asParent = [numStatuses]int{0, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4} // up, showing, leaves the talon, stays in it, hidden
	asTwin   = [numStatuses]int{0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4} // up, loose, a head, in the talon, hidden
)

// A survey is a state, with all that its features are read from.
type survey struct {
	deal  *packed.Deal
	state *packed.State
	now   packed.Steps
	soon  packed.Relaxed // the closure

	heads, talon, hidden packed.Set // real cards only, with no blanks
	status               [engine.DeckSize]status
}

func (v *survey) take(d *packed.Deal, s *packed.State) {
	v.deal, v.state, v.now, v.soon = d, s, d.Steps(s), d.Closure(s)
	v.heads, v.talon = s.Heads&packed.Deck, s.Talon&packed.Deck
	v.hidden = packed.Deck &^ (s.Out() | v.heads | v.talon)

	// Each card gets the first status that lists it.
	left := packed.Deck &^ s.Up
	for its, cards := range [numStatuses]packed.Set{
		looseGoesUpSoon:  s.Loose & v.soon.Up,
		looseStays:       s.Loose,
		headMovesNow:     v.heads & v.now.Cards(),
		headMovesSoon:    v.heads & v.soon.Out,
		headStuck:        v.heads,
		talonMovesNow:    v.talon & v.now.Cards(),
		talonMovesSoon:   v.talon & v.soon.Out,
		talonOnlyInReach: d.Talon.CardsAt(v.now.InReach),
		talonOnlyFits:    v.talon & v.soon.Placeable.Cards(),
		talonStuck:       v.talon,
		hiddenFitsNow:    v.now.Placeable.Cards(),
		hiddenFitsSoon:   v.soon.Placeable.Cards(),
		hiddenStuck:      packed.Deck,
	} {
		for c := range (cards & left).All {
			v.status[c] = status(its)
		}
		left &^= cards
	}
}
