package shortest

import "klondike/solver/internal/packed"

// unneeded is the steps of a leg that no later step has needed yet, by their cards. need.go says what needs what.
//
// Say that J♦ is laid, and uncovers 4♠. It stays in this set until a step moves 4♠ or puts a child on it. Some shortest
// win has only needed steps, so the leg is dropped (cutWasted) if J♦ is still here when:
//   - the leg makes its last step, or another that it cannot avoid;
//   - no step that is still possible could need it;
//   - or J♦ moves again, since it could have gone there at once.
//
// That second move may itself be what needs the first, and is then no waste. 8♠ is laid to uncover 8♣, and goes up once its
// child has hopped there. Or 7♥ goes up to uncover 8♠, and comes back onto it.
type unneeded struct {
	cards       packed.Set
	raisedLoose packed.Set // those that left a slot to go up
	broughtBack packed.Set
}

// add notes a step. The raising of a safe card is not noted, since cutSafeFirst makes it whether or not it will be needed.
func (u *unneeded) add(step packed.StepSet, before *state, safe packed.Set) {
	raised := step.Raise &^ safe
	u.cards |= step.Lay | raised
	u.raisedLoose |= raised & before.Loose
	u.broughtBack |= step.Lay & before.Up
}

// after is the steps that some later ones do not need either. It has a line for each row of the list in need.go.
func (u unneeded) after(later needs) unneeded {
	put := later.Lay | later.hops
	needed := later.heads |
		later.Raise.Lower() |
		u.raisedLoose&(later.Raise.Children()|put.Rivals()) |
		u.broughtBack&(put.Parents()|later.Lay.Higher())
	return unneeded{u.cards &^ needed, u.raisedLoose &^ needed, u.broughtBack &^ needed}
}
