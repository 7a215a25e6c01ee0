package player

import (
	"slices"

	"klondike/solver/internal/packed"
)

// Wins says, layout by layout, whether a plan left a game in which a win was found.
type Wins []bool

// Share is the share of the layouts that were won. There must be some.
func (w Wins) Share() float64 { return float64(w.count()) / float64(len(w)) }

func (w Wins) count() (wins int) {
	for _, won := range w {
		wins += packed.OneIf(won)
	}
	return wins
}

// differences counts the layouts that one plan won and the other did not.
func (w Wins) differences(other Wins) (count int) {
	for i, won := range w {
		count += packed.OneIf(won != other[i])
	}
	return count
}

// WonByAny is the layouts, among the first so many, that some candidate won. They stand for those that can be won at all.
func WonByAny(candidates []*Candidate, layouts int) Wins {
	wins := make(Wins, layouts)
	for i := range wins {
		wins[i] = slices.ContainsFunc(candidates, func(c *Candidate) bool { return c.Wins[i] })
	}
	return wins
}
