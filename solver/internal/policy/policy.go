package policy

import (
	"math/rand/v2"

	"klondike/solver/internal/packed"
)

// Penalties that outweigh the features.
const (
	taboo      = -600
	comingBack = -1000
	premature  = -2000
)

// A Policy scores the steps of one deal.
type Policy struct {
	// Guide, if there is any, puts the steps that go against it last.
	Guide *packed.Guide

	weights *Weights
	caution int32      // 1 halves the bias: with limited passes, a card that is passed over is often lost
	fixed   cardScores // the part of a score that no state changes
	biased  cardScores // the same, with a probe's bias
}

type cardScores struct{ lay, raise byCard }

type byCard [64]int32

// For is the weights that were fitted to a kind of deal.
func For(d *packed.Deal) *Weights {
	if d.Talon.Limited {
		return &limitedPasses
	}
	return &unlimitedPasses
}

// Load readies the policy for a deal, without bias or guide.
func (p *Policy) Load(d *packed.Deal, w *Weights) {
	const middleRank = 7
	p.weights, p.caution, p.Guide = w, one(d.Talon.Limited), nil
	for c := range packed.Deck.All {
		rank := int32(c.Rank()) - middleRank
		if d.Start.Talon.Has(c) {
			p.fixed.lay[c] = w[layTalon] + w[layTalonRank]*rank/8
		} else {
			p.fixed.lay[c] = w[layHead] + w[layHeadRank]*rank/8
		}
	}
	p.biased = p.fixed
}

// Bias gives each card a liking for being laid and for going up, which lasts for a whole probe. Many wins hinge on
// not making some tempting step for a long time, and fresh noise at each state would never hold back for long enough.
func (p *Policy) Bias(rng *rand.PCG) {
	const noise, layTaboos, raiseTaboos = 240, 190, 70 // the range of a liking; the odds in 1024 of a taboo
	bias := func(bits uint64, taboos int32) int32 {
		return ((int32(bits&1023)-512)*noise>>10 + taboo*one(int32(bits>>10&1023) < taboos>>p.caution)) >> p.caution
	}
	for c := range packed.Deck.All {
		bits := rng.Uint64()
		p.biased.lay[c] = p.fixed.lay[c] + bias(bits, layTaboos)
		p.biased.raise[c] = p.fixed.raise[c] + bias(bits>>32, raiseTaboos)
	}
}

// has and one are tests as numbers, so that a score takes no branches.
func has(s packed.Set, c packed.Card) int32 { return int32(s >> (c % 64) & 1) }

func one(test bool) int32 {
	if test {
		return 1
	}
	return 0
}
