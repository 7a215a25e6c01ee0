package sight

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"klondike/engine"
)

// Layouts yields, without end, the position with its unseen cards laid at random, less the first so many. These are the
// layouts that a plan is chosen on. The random numbers are fixed, so the same view always gets the same ones.
func (v *View) Layouts(skip int) iter.Seq[*engine.Position] { return v.shuffled(0, skip, math.MaxInt) }

// Samples yields so many layouts that are independent of those, so that what was chosen can be judged fairly on them.
func (v *View) Samples(count int) iter.Seq[*engine.Position] { return v.shuffled(1, 0, count) }

// shuffled yields a range of a seed's layouts, each of which is good until the next.
//
// Each shuffle is used in all its rotations: 4♣ 9♦ K♠, then 9♦ K♠ 4♣, then K♠ 4♣ 9♦. Every card then lies in every place
// equally often, which takes out the part of the noise that is due to where one card lies.
func (v *View) shuffled(seed uint64, from, to int) iter.Seq[*engine.Position] {
	return func(yield func(*engine.Position) bool) {
		random, cards := rand.New(rand.NewPCG(seed, 0)), slices.Clone(v.Unseen)
		var twice []engine.Card
		var layout engine.Position
		for n := range to {
			rotation := n % max(len(cards), 1)
			if rotation == 0 {
				random.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
				twice = slices.Concat(cards, cards)
			}
			if n < from {
				continue
			}
			layout = v.Laid(twice[rotation:])
			if !yield(&layout) {
				return
			}
		}
	}
}

// Glimpses yields the view with the unseen cards named that show already, as they do at the end of a plan. Each of those
// places has every unseen card once.
func (v *View) Glimpses(yield func(*View) bool) {
	showing := v.showingUnseen()
	for layout := range v.shuffled(0, 0, len(v.Unseen)) {
		named, piles := *v, layout.Piles()
		for _, at := range showing {
			named = named.With(piles[at.Pile].At(at.Depth), at)
		}
		if !yield(&named) || len(showing) == 0 {
			return
		}
	}
}

// showingUnseen is where cards show that have yet to be named.
func (v *View) showingUnseen() (showing []Location) {
	for i, pile := range v.Position.Piles() {
		shown := 1
		if pile == &v.Position.Stock {
			continue
		} else if pile == &v.Position.Waste && !v.TopOnly {
			shown = pile.Len()
		}
		for depth := max(pile.Len()-shown, 0); depth < pile.Len(); depth++ {
			if pile.At(depth) == engine.Unseen {
				showing = append(showing, Location{i, depth})
			}
		}
	}
	return showing
}
