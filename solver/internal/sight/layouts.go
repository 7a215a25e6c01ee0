package sight

import (
	"iter"
	"math/rand/v2"
	"slices"

	"klondike/engine"
)

// A Stream names a sequence of random layouts. Those of one stream are independent of those of another, so what was
// chosen on the first can be judged fairly on the second.
type Stream uint64

// The streams.
const (
	ForChoosing Stream = iota
	ForJudging
)

// Layouts yields, without end, the position with its unseen cards laid at random, less the first so many. The
// random numbers come from the stream alone, so the same view always gets the same layouts.
//
// Each shuffle is used once in every rotation. Every card then lies in every place equally often, which takes out the
// part of the noise that is due to where one card lies.
func (v *View) Layouts(s Stream, skip int) iter.Seq[*engine.Position] {
	return func(yield func(*engine.Position) bool) {
		luck, cards := rand.New(rand.NewPCG(uint64(s), 0)), slices.Clone(v.Unseen)
		var layout engine.Position
		for {
			luck.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
			twice := slices.Concat(cards, cards)
			for first := range max(len(cards), 1) {
				if skip > 0 {
					skip--
				} else if layout = v.Laid(twice[first:]); !yield(&layout) {
					return
				}
			}
		}
	}
}
