package shortest

import (
	"iter"

	"klondike/solver/internal/packed"
)

// An ending is the last step of a leg: the next step of a talon card or, once the talon is empty, the raising of the
// lowest card. Every win has one.
type ending struct {
	packed.StepSet
	draws     length // that bring its card to the top of the waste
	drawsLeft length // those, and the draws of the stock that lies beyond
}

func (e ending) step() packed.Step {
	if e.Raise != 0 {
		return packed.Raise(e.Raise.First())
	}
	return packed.Lay(e.Lay.First())
}

// endings yields those that are possible in an easy game on the columns alone.
func (g *game) endings(s *state, easy *packed.Relaxed) iter.Seq[ending] {
	return func(yield func(ending) bool) {
		if s.Talon == 0 {
			yield(ending{StepSet: packed.StepSet{Raise: (^s.Up).First().Set()}})
			return
		}
		for cards := g.worthDrawingTo(s) & (easy.Placeable.Lay | easy.Placeable.Raise); cards != 0; cards = cards.Rest() {
			card, place := cards&-cards, g.PlaceOf(cards.First())
			draws := length(g.Talon.DrawsTo(&s.State, place))
			drawsLeft := draws + length(g.Talon.DrawsFor((s.Places() & (place ^ -place)).Len()))
			if card&easy.Placeable.Raise != 0 && !yield(ending{packed.StepSet{Raise: card}, draws, drawsLeft}) ||
				card&easy.Placeable.Lay != 0 && !yield(ending{packed.StepSet{Lay: card}, draws, drawsLeft}) {
				return
			}
		}
	}
}

// worthDrawingTo is the talon cards in reach, but in Draw 1 none beyond a safe card that can go up. Taking that one on
// the way costs no move, and a talon with a card fewer needs no more draws or passes. A larger draw would be regrouped.
func (g *game) worthDrawingTo(s *state) packed.Set {
	places := g.Talon.InReach(&s.State)
	if g.Rules.Draw == 1 {
		thisPass := g.Talon.ThisPass(&s.State)
		safe := g.PlacesOf(s.Talon & s.Up.NextUp() & g.Safe(s.Up))
		if upToFirst := func(p packed.Places) packed.Places { return p ^ (p - 1) }; safe&thisPass != 0 {
			places = thisPass & upToFirst(safe&thisPass)
		} else {
			places &= thisPass | upToFirst(safe)
		}
	}
	return g.Talon.CardsAt(places)
}
