package policy

import "klondike/solver/internal/packed"

// These penalties outweigh the features.
const comingBack, tooSoon = -1000, -1000

// A Policy scores the steps of one deal.
type Policy struct {
	Guide   *packed.Guide // if set, the steps that it makes wait are tried last
	weights *Weights
	lay     byCard // the part of a lay's score that no state changes
}

type byCard [64]int32

// For is the weights that were fitted to a kind of deal.
func For(d *packed.Deal) *Weights {
	if d.Talon.Limited {
		return &limitedPasses
	}
	return &unlimitedPasses
}

// Load readies the policy for a deal.
func (p *Policy) Load(d *packed.Deal, w *Weights) {
	const middleRank = 7
	p.weights = w
	for c := range packed.Deck.All {
		rank := int32(c.Rank()) - middleRank
		if d.Start.Talon.Has(c) {
			p.lay[c] = w[layTalon] + w[layTalonRank]*rank/8
		} else {
			p.lay[c] = w[layHead] + w[layHeadRank]*rank/8
		}
	}
}

// has is a test as a number, so that a score takes no branches.
func has(s packed.Set, c packed.Card) int32 { return int32(s >> (c % 64) & 1) }
