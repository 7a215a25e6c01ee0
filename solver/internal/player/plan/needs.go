package plan

import "klondike/solver/internal/packed"

// neededSteps is the steps that could help towards a reveal that has not been legal yet. Leaving the others out keeps the
// graph small. It works back from the cards that are to move, until it finds no more.
//
// Say that 7♥ covers a card and cannot move. It needs to be laid or raised. To be laid it needs 8♠ or 8♣ laid, or a loose 7♦
// raised out of its slot. Those need a red nine, and so on. Steps that are not in the closure cannot be made before a card
// shows, so the chain stops at them.
func (l *Lister) neededSteps(n *node, closure *packed.Relaxed) packed.StepSet {
	s := &n.state
	showing := s.Showing()
	possible := packed.StepSet{Lay: closure.Shown &^ s.Out(), Raise: closure.Up &^ s.Up}

	// Talon cards are to move too if a draw could bury them, or if they may hide unseen ones.
	toMove := l.covering&^n.freed | s.Talon.If(n.reveals.draw || l.drawsHideCards())
	var need packed.StepSet
	for {
		more := need.Or(packed.BothSteps(toMove))

		// To be laid, a card needs a parent to show, or a card that wants the same slot to go up.
		more.Lay |= need.Lay.Parents() &^ showing
		more.Raise |= need.Lay.Rivals() & s.Loose

		// To go up it needs the lower cards up. Any child on it must go up first, or hop to its twin.
		mayHoldChild := need.Raise & showing
		more.Raise |= need.Raise.Lower() | mayHoldChild.Children()&s.Loose
		more.Lay |= mayHoldChild.Twins()

		if more.And(possible) == need {
			return need
		}
		need = more.And(possible)

		// A king needs a column emptied. If the talon's order matters, taking any of its cards can bring another in reach.
		toMove |= (s.Heads &^ l.covering).If(need.Lay&packed.Kings != 0)
		toMove |= s.Talon.If(l.Deal.Talon.Ordered && need.Cards()&s.Talon != 0)
	}
}
