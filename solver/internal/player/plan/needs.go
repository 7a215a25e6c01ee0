package plan

import "klondike/solver/internal/packed"

// neededSteps works back from the covers that have yet to be freed, and from the talon if a draw would bury it or it
// hides covered cards, to the steps that could help them. The prospect leaves out those that cannot be made before a card shows.
func (l *Lister) neededSteps(n *node, prospect *packed.Relaxed) packed.StepSet {
	s := &n.state
	showing := s.Showing()
	canLay, canRaise := prospect.Shown&^s.Out(), prospect.Up&^s.Up
	var need packed.StepSet
	for toMove := l.covers&^n.freed | s.Talon.If(n.open.draw || l.hidesCovered()); ; {
		more := packed.StepSet{Lay: need.Lay | toMove, Raise: need.Raise | toMove}

		// To be laid, a card needs a parent, or its rival's slot. To go up it needs the lower cards up, and its child gone.
		more.Lay |= need.Lay.Parents()&^showing | (need.Raise & showing).Twins()
		more.Raise |= need.Lay.Rivals()&s.Loose | need.Raise.Lower() | (need.Raise&showing).Children()&s.Loose

		more = packed.StepSet{Lay: more.Lay & canLay, Raise: more.Raise & canRaise}
		if more == need {
			return need
		}
		need = more

		// A king needs a column emptied. A talon card may need any other taken, to regroup the draws or before they are.
		toMove |= (s.Heads &^ l.covers).If(need.Lay&packed.Kings != 0)
		toMove |= s.Talon.If(l.Deal.Talon.Ordered && (need.Lay|need.Raise)&s.Talon != 0)
	}
}
