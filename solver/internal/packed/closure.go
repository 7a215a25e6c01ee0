package packed

import "klondike/engine"

// EverInReach is the talon cards that could be in reach while no cards but those gone have been taken, in whatever
// order and however many passes.
//
// Within a pass the draws end at fixed cards. So a card is taken because it ended a draw when its pass began, or
// because the card after it has gone. In the first pass that is a card in reach at the start; in a later one, enough
// cards before it must have gone to bring its place down to a multiple of the draw.
func (d *Deal) EverInReach(start, gone Places) Places {
	t := &d.Talon
	reach := start | gone>>1 | t.short[0]
	for n := 1; n < t.draw && gone != 0; n++ {
		reach |= t.short[n] & -(gone & -gone)
		gone &= gone - 1
	}
	return reach
}

// Hopeless reports whether the deal is lost even in an easier game in which no step can hurt: a card needs only that
// a parent has shown at some time, takes no room, and still holds children when it has gone up. Every real line stays
// within what this game reaches, with worry-back too, and playing it to the end takes no search.
func (d *Deal) Hopeless() bool { return d.Closure() != Deck }

// Closure is the cards that come out in the easier game of Hopeless.
func (d *Deal) Closure() Set {
	s := &d.Start
	heads, out, up, shown := s.Heads, s.Out(), s.Up, s.Showing()
	start, gone := d.Talon.InReach(s), Places(0)
	for {
		for next := up.NextUp() & out; next != 0; next = up.NextUp() & out {
			up |= next
		}
		slots := shown.Children()
		if (heads | out&^up&d.Settled&Kings).Len() < engine.NumColumns {
			slots |= Kings
		}
		movable := (slots | up.NextUp()) & (heads | d.Talon.CardsAt(d.EverInReach(start, gone))) &^ out
		if movable|out&slots&^shown == 0 {
			return out
		}
		out |= movable
		shown |= out & slots
		for c := range (movable & s.Talon).All {
			gone |= Places(d.outKey[c])
		}
		for c := range (movable & heads).All {
			heads ^= c.Set() | d.nextHead[c]
			out |= d.nextRun[c]
			shown |= d.nextHead[c] | d.nextRun[c]
		}
	}
}
