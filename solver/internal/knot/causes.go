package knot

import (
	"klondike/engine"
	"klondike/engine/proof"
)

// whyNotYet says why an event has not happened, as the rest of a clause about it. It is empty if the reader knows: the event
// is a stuck step, or is supposed to come later.
func (f *facts) whyNotYet(e proof.Event) string {
	c := e.Card()
	switch isCard := e.IsOut() || e.IsUp(); {
	case f.later.Has(e) || e.IsUp() && f.later.Has(proof.Out(c)):
		return ""
	case !isCard:
		for _, step := range f.whole.Steps {
			if !step.IsOut() && !step.IsUp() && step <= e {
				f.rely(step)
			}
		}
		return ""
	case f.under(f.covers).Has(c):
		return f.whyHidden(c)
	case e.IsOut():
		return f.whyStaying(c)
	case f.listed.Has(e) || f.told.Has(e):
		f.rely(e)
		return ""
	}
	return awaitsLower + f.lowerNotUp(c)
}

// whyHidden names a card over c that has not moved. It prefers the step's own card, and then one that the reader has met.
func (f *facts) whyHidden(c engine.Card) string {
	var over proof.Cards
	for other := range f.covers.All {
		if f.game.Under[other].Has(c) {
			over |= proof.Only(other)
		}
	}
	cover := lowest(prefer(over, proof.Only(f.card), f.told.Out&f.told.Up, f.later.Out, f.unmade.NotYet.Out, f.knot.Stuck))
	return liesUnder + f.staying(cover)
}

// staying names a card that has not moved.
func (f *facts) staying(c engine.Card) string {
	if why := f.whyStaying(c); why != "" {
		return braced(c) + " (which " + why + ")"
	}
	return braced(c)
}

// whyStaying is empty if the card is supposed to move later, or never moves at all. Otherwise it is never laid, and at this
// moment something keeps it from going up.
func (f *facts) whyStaying(c engine.Card) string {
	if f.later.Out.Has(c) {
		return ""
	}
	f.rely(proof.Out(c))
	if f.unmade.NotYet.Up.Has(c) {
		f.rely(proof.Up(c))
		return ""
	} else if f.later.Up.Has(c) {
		return ""
	}

	// That must not rest on the card's own staying, so speak only of the covers that are known to stay without it.
	defer func(all proof.Cards) { f.covers = all }(f.covers)
	f.covers = f.later.Out | f.unmade.Unlaid&(f.unmade.NotYet.Out|f.later.Up)
	for {
		notUp := (f.listed.Up | f.later.Up | f.covers | f.under(f.covers)).AndHigher()
		if notUp.Has(c) {
			return awaitsLower + f.lowerNotUp(c)
		}
		f.covers |= f.unmade.Unlaid & notUp
	}
}

// lowerNotUp names a lower card of c's suit that is not up, with the reason. It prefers one that needs no more to be told.
func (f *facts) lowerNotUp(c engine.Card) string {
	hidden := f.under(f.covers)
	causes := proof.Lower(c) & (hidden | f.listed.Up | f.later.Up | f.later.Out)
	underIt, underTold := f.under(f.covers&proof.Only(f.card)), f.under(f.covers&f.told.Out&f.told.Up)
	lower := lowest(prefer(causes, underIt, f.told.Up, underTold, f.later.Up|f.later.Out, f.unmade.NotYet.Up))
	if why := f.whyNotYet(proof.Up(lower)); why != "" {
		return braced(lower) + ", which " + why
	}
	return braced(lower)
}

func (f *facts) under(covers proof.Cards) (hidden proof.Cards) {
	for c := range covers.All {
		hidden |= f.game.Under[c]
	}
	return hidden
}

// prefer narrows a set by each of the others in turn, unless that would leave nothing.
func prefer(set proof.Cards, others ...proof.Cards) proof.Cards {
	for _, other := range others {
		if set&other != 0 {
			set &= other
		}
	}
	return set
}
