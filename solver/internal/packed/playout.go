package packed

import "klondike/engine"

// A Playout is a state for a game that never backs up. It has no key and brings no card back, but it keeps up to date
// what a State must work out at every step, so a step costs a few additions.
type Playout struct {
	Heads, Loose, Up Set
	NextUp           Set // what the foundations would take
	InReach          Set // the talon cards that drawing can bring to the top of the waste

	Left               Places // the talon
	ThisPass, NextPass Places // the places in reach without a turn-over, and after one

	Steps         uint8 // the caller's count of those made
	turnOversLeft uint8
	room          room
}

// room counts the free slots: two bits for each pair of twins, where a Set has them, and above those the empty columns.
type room uint64

const emptyColumn room = 1 << engine.DeckSize

// gives is the slot that a card offers while it shows.
func (c Card) gives() room { return 1 << (c & (tableSize - 2)) }

// takes is the slot that a card fills while it is loose.
func (c Card) takes() room { return min(c.gives()<<4, emptyColumn) }

// cardFacts are what a step needs to know about its card, whatever the deal.
var cardFacts = func() (all [tableSize]struct {
	loose       room // what it adds to the room while it is loose
	andOneAbove Set  // it and the next card of its suit
}) {
	for c := range Deck.All {
		all[c].loose, all[c].andOneAbove = c.gives()-c.takes(), c.Set()|c.Set().Higher()
	}
	return all
}()

// Playout is the state, for playing on from.
func (d *Deal) Playout(s *State) Playout {
	t := &d.Talon
	m := Playout{
		Heads: s.Heads, Loose: s.Loose, Up: s.Up, NextUp: s.Up.NextUp(), InReach: t.CardsAt(t.InReach(s)),
		Left: s.places, ThisPass: t.ThisPass(s), turnOversLeft: s.turnOversLeft,
		room: room(s.Showing().perPair()-(s.Loose<<4&Deck).perPair()) +
			emptyColumn*room(engine.NumColumns-(s.Heads|s.Loose&Kings).Len()),
	}
	if !t.Limited || m.turnOversLeft > 0 {
		m.NextPass = t.PassTops(m.Left)
	}
	return m
}

// Out is the cards that have left the place where they started, or are free to.
func (m *Playout) Out() Set { return m.Loose | m.Up }

// Spare is the showing cards that can go up or take a child, with their twins.
func (m *Playout) Spare() Set { return Set(m.room).WithTwins() }

// Slots is the cards that would find a place in the columns.
func (m *Playout) Slots() Set { return m.Spare()>>4 | Kings.If(m.room >= emptyColumn) }

// Layable is the cards that can be laid, given the Slots.
func (m *Playout) Layable(slots Set) Set { return (m.Heads | m.InReach) & slots }

// Raisable is the cards that can go up.
func (m *Playout) Raisable() Set { return m.NextUp & ((m.Heads|m.Loose)&m.Spare() | m.InReach) }

// LayHead lays a head in a slot. Followed at once by RaiseLoose, it needs none.
func (m *Playout) LayHead(d *Deal, c Card) {
	c %= tableSize
	m.Heads ^= c.Set() | d.nextHead[c]
	m.Loose |= c.Set() | d.nextRun[c]
	m.room += d.layRoom[c]
}

// RaiseLoose raises a loose card that can be spared.
func (m *Playout) RaiseLoose(c Card) {
	c %= tableSize
	m.Loose ^= c.Set()
	m.Up |= c.Set()
	m.NextUp ^= cardFacts[c].andOneAbove
	m.room -= cardFacts[c].loose
}

// LayTalon is LayHead for a talon card that is in reach. The card under it shows, and the draws go on as they would
// have in the pass that reached it.
func (m *Playout) LayTalon(d *Deal, c Card) {
	c %= tableSize
	m.Loose |= c.Set()
	m.room += cardFacts[c].loose

	t, place := &d.Talon, d.PlaceOf(c)
	left, turnsOver := m.Left^place, m.ThisPass&place == 0
	pass := m.ThisPass ^ (m.ThisPass ^ m.NextPass).If(turnsOver)
	next := t.tops(left, 0) | left.Last()
	if t.Limited {
		if turnsOver {
			m.turnOversLeft--
		}
		if m.turnOversLeft == 0 {
			next = 0
		}
	}
	m.Left, m.ThisPass, m.NextPass = left, (left&place.Before()).Last()|pass&left&place.Onward(), next
	m.InReach = t.CardsAt(m.ThisPass | next)
}
