package shortest

import (
	"math"

	"klondike/solver/internal/packed"
)

// A length is a number of moves.
type length int32

// never is the length of a win that does not exist. Sums of a few do not overflow.
const never length = math.MaxInt32 / 8

// Seats say which parent holds which loose child. A pair of children can sit on its parents in two ways, and has a bit
// for each: a child's own bit means that it has the first parent, and its twin, if any, the second.
//
// Neither bit is set if the first child to arrive had both parents to choose from. The choice is then left open until a
// parent goes up, and is made so that it need not hop. Hops are put off in the same way. All that a hop can gain is that
// a parent goes up later with no child on it, and at that time the hop is still possible, and costs the same.
type seats packed.Set

// seatOf is the way of sitting in which this parent holds this child.
func seatOf(child, parent packed.Card) seats { return seats((child ^ parent&1).Set()) }

// seatsOf is both ways of sitting, for each of the children.
func seatsOf(children packed.Set) seats { return seats(children.WithTwins()) }

// A state is a position, and the cost of the line that reached it.
type state struct {
	packed.State
	seats seats
	cost  length // the moves made, and one more for each card that is not up
}

// outdoes reports whether every win from another state with the same key can be matched from this one, in no more
// moves. A pair of children that is seated differently costs at most one hop.
func (s *state) outdoes(other *state) bool {
	return s.cost+length(packed.Set(s.seats&^other.seats).Len()) <= other.cost
}

// play makes a legal step, and charges for it and its hop, but not for its draws. It returns the child that hopped.
func (g *game) play(s *state, step packed.Step) (hopped packed.Set) {
	c := step.Card()
	if step.GoesUp() {
		hopped = s.unseat(c)
		s.cost += length(hopped.Len())
	} else {
		s.seat(c)
		if s.cost++; s.Up.Has(c) {
			s.cost++ // it must go up again
		}
	}
	if s.Heads.Has(c) {
		_, run := g.Uncovers(c)
		s.seats |= g.dealtSeats & seatsOf(run)
	}
	g.Play(&s.State, step)
	return hopped
}

// seat notes where a card is about to be laid. If both parents show, the choice is open, or its twin has made it.
func (s *state) seat(c packed.Card) {
	if parents := c.Set().Parents() & s.Showing(); parents.Len() == 1 {
		s.seats |= seatOf(c, parents.First())
	}
}

// unseat notes that a card is about to go up, and returns the child that must first hop off it.
func (s *state) unseat(c packed.Card) (hopped packed.Set) {
	if !s.Loose.Has(c.Twin()) {
		s.seats &^= seatsOf(c.Set())
	}
	if child := s.childNear(c); child != 0 {
		hopped = child.If(s.seats&seatOf(child.First(), c) != 0)
		s.seats = s.seats&^seatsOf(child) | seatOf(child.First(), c.Twin())
	}
	return hopped
}

// childNear is the loose child, if any, that may lie on a card which can go up. There cannot be two.
func (s *state) childNear(c packed.Card) packed.Set {
	return (c.Set() & s.Showing()).Children() & s.Loose
}

// raiseSafe sends up the safe column cards, and appends the steps to the line.
//
// That keeps a shortest win, as it keeps a win (see packed.Deal.Safe): each move that would have laid a card on a safe
// one sends that card up instead, and saves its going up later. The lowest goes first, so none has a child on it. A
// talon card is never forced, since it may be many draws away.
func (g *game) raiseSafe(s *state, line []packed.Step) []packed.Step {
	for {
		safe := g.Forced(&s.State) &^ s.Talon
		if safe == 0 {
			return line
		}
		line = append(line, packed.Raise(safe.First()))
		g.play(s, packed.Raise(safe.First()))
	}
}
