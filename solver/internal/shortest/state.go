package shortest

import (
	"math"

	"klondike/solver/internal/packed"
)

// A length is a number of moves.
type length int32

// never is the length of a win that does not exist. Sums of a few do not overflow.
const never length = math.MaxInt32 / 8

// A state is a packed state, with what that forgets about the length of the line that reached it.
//
// Every card must go up in the end, so that move is charged from the start. Raising 7♥ then adds nothing to the cost, laying
// it adds one, and bringing it back adds two, since it must go up again. Each hop and each draw adds one.
type state struct {
	packed.State
	whichParent whichParent
	cost        length // the moves made, and one more for each card that has yet to go up
}

// play makes a legal step, and charges for it and its hop, but not for its draws. It returns the child that hopped.
func (g *game) play(s *state, step packed.Step) (hopped packed.Set) {
	c := step.Card()
	if step.GoesUp() {
		hopped = s.noteRaised(c)
		s.cost += length(hopped.Len())
	} else {
		s.noteLaid(c)
		s.cost += length(1 + packed.OneIf(s.Up.Has(c)))
	}
	if s.Heads.Has(c) {
		_, run := g.Uncovers(c)
		s.whichParent |= g.dealtOn & eitherParent(run)
	}
	g.Play(&s.State, step)
	return hopped
}

// drawsTo is the draws that must come before a card's step: none, unless the card is in the talon.
func (g *game) drawsTo(s *state, c packed.Card) length {
	if !s.Talon.Has(c) {
		return 0
	}
	return length(g.Talon.DrawsTo(&s.State, g.PlaceOf(c)))
}
