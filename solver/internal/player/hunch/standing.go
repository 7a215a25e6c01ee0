package hunch

import "klondike/solver/internal/packed"

// A standing is where a card is, and how near it is to moving. "Soon" is before another card shows, by the Prospect.
type standing = int

const (
	isUp standing = iota
	looseRisingSoon
	looseStaying
	headFreeNow
	headFreeSoon
	headStuck
	talonFreeNow
	talonFreeSoon
	talonUnwelcome  // in reach, with nowhere to go
	talonOutOfReach // with somewhere to go soon
	talonStuck      // neither in reach nor welcome
	coveredWelcomeNow
	coveredWelcomeSoon
	coveredUnwelcome // unseen cards count as covered
	standings

	headStandings  = talonFreeNow - headFreeNow
	talonStandings = coveredWelcomeNow - talonFreeNow
)

// To its children and its twin, a card is one of a few kinds.
const kinds = 5

var (
	asParent = [standings]int{0, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4} // up, showing, to be had, stuck, covered
	asTwin   = [standings]int{0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4} // up, loose, a head, in the talon, covered
)

// A survey is a state, with the standing of each card.
type survey struct {
	deal     *packed.Deal
	state    *packed.State
	steps    packed.Steps
	prospect packed.Relaxed

	heads, talon, covered packed.Set // without the blanks
	freeNow               packed.Set
	standings             [64]uint8
}

func (v *survey) take(d *packed.Deal, s *packed.State) {
	v.deal, v.state, v.steps, v.prospect = d, s, d.Steps(s), d.Closure(s)
	v.heads, v.talon, v.freeNow = s.Heads&packed.Deck, s.Talon&packed.Deck, v.steps.Lay|v.steps.Raise
	v.covered = packed.Deck &^ (s.Out() | v.heads | v.talon)

	// Each card has the first standing that fits.
	soon, left := &v.prospect, packed.Deck&^s.Up
	for its, cards := range [standings]packed.Set{
		looseRisingSoon:    s.Loose & soon.Up,
		looseStaying:       s.Loose,
		headFreeNow:        v.heads & v.freeNow,
		headFreeSoon:       v.heads & soon.Out,
		headStuck:          v.heads,
		talonFreeNow:       v.talon & v.freeNow,
		talonFreeSoon:      v.talon & soon.Out,
		talonUnwelcome:     d.Talon.CardsAt(v.steps.InReach),
		talonOutOfReach:    v.talon & soon.Placeable.Cards(),
		talonStuck:         v.talon,
		coveredWelcomeNow:  v.steps.Placeable.Cards(),
		coveredWelcomeSoon: soon.Placeable.Cards(),
		coveredUnwelcome:   packed.Deck,
	} {
		for rest := cards & left; rest != 0; rest = rest.Rest() {
			v.standings[rest.First()] = uint8(its)
		}
		left &^= cards
	}
}

func (v *survey) standing(c packed.Card) standing { return standing(v.standings[c%64]) }
