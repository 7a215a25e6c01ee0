package shortest

import (
	"fmt"
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A link is a leg, and the node of the layer before that it starts from.
type link struct {
	parent     int32
	begin, end int32 // in its layer's steps
}

// A trail is all that is kept of a layer once the beam has passed: how each node was reached.
type trail struct {
	links []link
	steps []packed.Step
}

// lineTo is the steps from the start to a node of the last layer.
func lineTo(trails []trail, node int32) (line []packed.Step) {
	for _, t := range slices.Backward(trails) {
		l := t.links[node]
		line, node = slices.Concat(t.steps[l.begin:l.end], line), l.parent
	}
	return line
}

// moves turns a winning line into real moves, which the engine plays. An error is a fault in the search.
func (g *game) moves(line []packed.Step, cost length) ([]engine.Move, error) {
	moves, err := g.ExpandOnto(line, g.onSecondParent(line))
	if err == nil && length(len(moves)) != cost {
		err = fmt.Errorf("it has %d moves, and was counted as %d", len(moves), cost)
	}
	return moves, err
}

// onSecondParent makes the choices of seat that a line left open. For each step, it gives the cards that had better
// lie on their second parent, judging by the next parent to go up.
func (g *game) onSecondParent(line []packed.Step) []packed.Set {
	forced := make([]seats, len(line))
	s := g.start()
	for i, step := range line {
		if child := s.childNear(step.Card()); step.GoesUp() && child != 0 {
			forced[i] = seatOf(child.First(), step.Card().Twin())
		}
		g.play(&s, step)
	}
	onSecond := make([]packed.Set, len(line))
	var wanted seats
	for i, seat := range slices.Backward(forced) {
		wanted = wanted&^seatsOf(packed.Set(seat)) | seat
		onSecond[i] = packed.Set(wanted).Twins()
	}
	return onSecond
}
