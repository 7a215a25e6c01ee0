package prover

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

func anySnapshot(roll referee.Dice) snapshot {
	s := snapshot{columns: roll(5)}
	for c := range packed.Card(engine.DeckSize) {
		if s.mayBeUp.NextUp().Has(c) && roll(8) > 0 {
			s.mayBeUp |= c.Set()
		}
		if s.mayBeUp.Has(c) || roll(4) == 0 {
			s.takers |= c.Set()
		}
		s.holders |= c.Set().If(roll(5) > 0)
	}
	return s
}

// The search for one choice of foundations and the set of them all share no code.
func TestBothWaysOfFindingFoundationsAgree(t *testing.T) {
	roll, found := referee.Seeded(7), map[bool]int{}
	var all foundationSet
	for range 20_000 * *effort {
		s := anySnapshot(roll)
		up, unhoused, ok := s.find()
		found[ok]++
		if ok {
			all.fill(s, 0)
			require.False(t, all.add(up), "these foundations do not suit %+v", s)
		} else {
			s.takers = unhoused
			all.fill(s, 0)
			require.False(t, all.keep(&all), "the unhoused leave room in %+v", s)
		}
	}
	require.Greater(t, min(found[true], found[false]), 4000)
}
