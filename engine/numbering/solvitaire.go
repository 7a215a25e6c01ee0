package numbering

import (
	"slices"

	"klondike/engine"
)

// solvitaire follows Solvitaire's --random N.
var solvitaire = numbering{name: Default, spans: signed32(dealSolvitaire)}

var solvitaireDeck = byRank(clubs, hearts, spades, diamonds)

func dealSolvitaire(seed number) engine.Position {
	var random twister
	random.seed(low32(seed))
	d := solvitaireDeck
	d.shuffle(func(n uint32) uint32 {
		// The outputs fall into n equal buckets. The few that are left over are thrown away.
		bucket := uint32((1 << 32) / uint64(n))
		for {
			if i := random.next() / bucket; i < n {
				return i
			}
		}
	})
	slices.Reverse(d[:tableauSize])
	return rightToLeft.deal(d)
}
