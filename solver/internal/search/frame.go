package search

import "klondike/solver/internal/packed"

// A frame is a state on the path from the start, with what its lost steps have shown about the untried ones.
type frame struct {
	state     packed.State
	postponed packed.Postponed
	lostHere  packed.Postponements
	lostBy    packed.Crowding // what the steps that are done with were lost by
	needless  packed.Set      // talon cards drawn after one that played no part in its loss, so that taking one only puts it off
	first     int32           // where its untried steps begin in the walker's choices
	taken     packed.Step     // the step that leads on from it
	trusts    bool            // its next new child is entered without asking the closure
}

// learn notes that the taken step is lost, and reports whether the state is then lost by the same crowding.
func (f *frame) learn(d *packed.Deal, lostBy packed.Crowding) (decided bool) {
	f.lostBy |= lostBy
	delay := d.Delay(&f.state, f.taken.Card())
	if !d.PlayedNoPart(f.taken, lostBy) {
		d.Postpone(&f.postponed, &f.lostHere, f.taken, lostBy, delay)
		return false
	}
	f.needless |= d.Talon.CardsAt(delay.Passing & f.state.Places())
	return delay.Always
}

// exhausted is what the state is lost by, once it has no step left.
func (f *frame) exhausted(d *packed.Deal) packed.Crowding {
	return f.lostBy | d.Crowded(&f.state, d.Talon.CardsAt(d.Talon.InReach(&f.state))&^f.needless)
}
