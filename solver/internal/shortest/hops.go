package shortest

import (
	"slices"

	"klondike/solver/internal/packed"
)

// whichParent says which parent holds each loose child. The packed state forgets that, but a hop is a move, so this search
// must know. Two twins can lie on their parents in two ways, and each way has a bit:
//
//	the bit of 7♥    7♥ lies on 8♣, or 7♦ on 8♠, or both
//	the bit of 7♦    7♦ lies on 8♣, or 7♥ on 8♠, or both
//	neither          both eights were free when the first seven came, and the choice between them is still open
//
// A hop is made only when it must be. All that hopping 7♥ from 8♠ to 8♣ can gain is that 8♠ goes up later with no child on
// it, and at that time the hop is still possible, and costs the same. An open choice also waits until an eight goes up,
// and the seven is then taken to have been on the other one all along.
type whichParent packed.Set

// lyingOn is the way in which this parent holds this child: the child's own bit, or its twin's if the parent is the second.
func lyingOn(child, parent packed.Card) whichParent { return whichParent((child ^ parent&1).Set()) }

// eitherParent is both ways, for each of the children.
func eitherParent(children packed.Set) whichParent { return whichParent(children.WithTwins()) }

// noteLaid notes where a card is about to be laid. If both parents show, the choice is open, or its twin has made it.
func (s *state) noteLaid(c packed.Card) {
	if parents := c.Set().Parents() & s.Showing(); parents.Len() == 1 {
		s.whichParent |= lyingOn(c, parents.First())
	}
}

// noteRaised notes that a card is about to go up, and returns the child that must first hop off it.
func (s *state) noteRaised(c packed.Card) (hopped packed.Set) {
	if !s.Loose.Has(c.Twin()) {
		s.whichParent &^= eitherParent(c.Set())
	}
	if child := s.looseChild(c); child != 0 {
		hopped = child.If(s.whichParent&lyingOn(child.First(), c) != 0)
		s.whichParent = s.whichParent&^eitherParent(child) | lyingOn(child.First(), c.Twin())
	}
	return hopped
}

// looseChild is the child, if any, that lies on a card or on its twin. The card can go up, so there are not two.
func (s *state) looseChild(c packed.Card) packed.Set {
	return (c.Set() & s.Showing()).Children() & s.Loose
}

// outdoes reports whether a state can match every win from another with the same cards, in no more moves (cutOutdone).
//
// Say that one line has 7♥ on 8♠ at a cost of 60, and another has it on 8♣ at 61. The first can copy any win of the second,
// with at most one more hop of 7♥. So it is enough to be cheaper by one for each pair of twins that may lie worse.
//
// It must also be cheaper by the draws that take it to the other's place in the talon (cutBehind). In Draw 1, one line takes
// 4♣ and then 9♦, and another takes 9♦ and comes round again for 4♣. The first can draw on until it is where the second is.
func (g *game) outdoes(s, other *state) bool {
	spare := other.cost - s.cost - length(packed.Set(s.whichParent&^other.whichParent).Len())
	if spare < 0 {
		return false
	}
	draws, canDraw := g.Talon.DrawsBetween(&s.State, &other.State)
	return canDraw && length(draws) <= spare
}

// onSecondParent makes the choices that a line left open. For each step, it gives the cards that had better lie on their
// second parent, because the first is the next of the two to go up.
func (g *game) onSecondParent(line []packed.Step) []packed.Set {
	noHop := make([]whichParent, len(line)) // how the child must lie, if the step is to need no hop
	s := g.start()
	for i, step := range line {
		if child := s.looseChild(step.Card()); step.GoesUp() && child != 0 {
			noHop[i] = lyingOn(child.First(), step.Card().Twin())
		}
		g.play(&s, step)
	}
	onSecond := make([]packed.Set, len(line))
	var wanted whichParent
	for i, way := range slices.Backward(noHop) {
		wanted = wanted&^eitherParent(packed.Set(way)) | way
		onSecond[i] = packed.Set(wanted).Twins()
	}
	return onSecond
}
