package packed

import "klondike/engine"

// Safe is the cards that are no use in the columns, given the foundations (CutSafe). A win survives sending such a card up
// from a column as soon as it can go, and never bringing it back (Blake and Gent, JAIR 85, 2026).
//
// A card stays in the columns only to hold a child. Say that both black fives and 4♦ are up. Then 7♥ is safe: a black six
// that would lie on it can go up instead, and so can 5♦ that would lie on that six. So the other colour must be within
// two ranks of a card, and its twin's suit within three. The cards that make it safe are safe themselves, so it stays
// safe whatever else comes back. Without worry-back it is also enough that both children are up, since they cannot return.
//
// The changed line always has up all that the old one had, so it meets any Goal that the old one met.
func (d *Deal) Safe(up Set) Set {
	const aces, twos, threes = Aces, Aces << 4, Aces << 8
	if !d.Uses(CutSafe) {
		return 0
	}
	const rank = engine.NumSuits // a shift by one rank
	paired := up.Paired()
	reached := paired.otherColour()
	otherColourIsNear := reached<<(2*rank) | aces | twos
	ownColourIsNear := reached<<(3*rank) | aces | twos | threes
	safe := otherColourIsNear & ownColourIsNear
	if !d.Rules.WorryBack {
		safe |= paired << rank
	}
	return safe
}

// Forced is the safe cards that can go up now. A talon card is among them only if the talon has no order: otherwise
// taking it regroups the rest, and reaching it may use up a pass.
func (d *Deal) Forced(s *State) Set {
	free := s.Showing() & s.Spare()
	if !d.Talon.Ordered {
		free |= s.Talon
	}
	return free & s.Up.NextUp() & d.Safe(s.Up)
}

// PlayForced makes forced steps until there are none, and appends them to the line if there is one.
func (d *Deal) PlayForced(s *State, line *[]Step) {
	for forced := d.Forced(s); forced != 0; forced = d.Forced(s) {
		step := Raise(forced.First())
		d.Play(s, step)
		if line != nil {
			*line = append(*line, step)
		}
	}
}

// GladlyRaised is the cards that have no child left to hold, or that a head would follow up. Unlike Safe it is only a
// guess, fit for ordering steps.
func GladlyRaised(heads, out Set) Set { return out.Paired()<<4 | Aces | heads.Lower() }
