package knot

import (
	"slices"

	"klondike/engine/proof"
)

// outOfReach says why the step's card cannot be on top of the waste. It names only the cards and orders that are needed for that.
func (f *facts) outOfReach() string {
	m, own := f.moment, proof.Only(f.card)
	familiar := f.told.Out&f.told.Up | f.later.Out
	for _, others := range [...]proof.Cards{^familiar, familiar} {
		for c := range (m.NotYet.Out & f.game.InTalon & others &^ own).All {
			fewer := m
			fewer.NotYet.Out &^= proof.Only(c)
			if !f.game.InReach(&f.line, &fewer, f.card) {
				m = fewer
			}
		}
	}
	var staying []string
	for _, c := range f.game.Talon {
		if (m.NotYet.Out &^ own).Has(c) {
			staying = append(staying, f.staying(c))
		}
	}
	words := "cannot come to the top of the waste until " + list(staying, "or") + " is taken"

	place := slices.Index(f.game.Talon, f.card)
	if !f.game.MayEverShow(&m, place) {
		f.until = m.NotYet.Out & f.game.InTalon
		return words
	}
	if len(f.line.Orders) > 0 {
		words += ", given that " + f.orders(f.line.Orders)
	}
	unlimited := *f.game
	unlimited.Rules.Passes = 0
	if !unlimited.InReach(&f.line, &m, f.card) {
		return words + ": drawing on from the last card taken would miss it, and so would a new pass"
	}
	anyPass := m
	anyPass.NotYet.Turns = proof.Events{}.With(proof.Goal).Turns
	if f.game.InReach(&f.line, &anyPass, f.card) {
		next := proof.Turn(1)
		for !m.NotYet.Has(next) {
			next++
		}
		f.whyNotYet(next)
		return words + ": until " + f.event(next) + ", the draws would skip it or be past it"
	}
	return words + ": in every pass that is left for it, the draws would skip it or be past it"
}
