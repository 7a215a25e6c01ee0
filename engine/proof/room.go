package proof

import "klondike/engine"

// A Room is the columns at some moment, as generously as can be. It takes only counting to see that they are too full: a
// parent holds one child, and a column holds one king at its bottom.
type Room struct {
	Holders Cards // could hold a child, unless it is up
	Takers  Cards // needs a parent or a column, unless it is up
	MayBeUp Cards
	Columns int // for kings
}

// Room is the columns at a moment.
//
// In the real columns, every taker that is not up lies on a holder of its own, or is a king in a free column of its own. That
// is true of a settled card that may show even if it is really still hidden: its parent, or its column, is then counted too.
func (g *Game) Room(m *Moment) Room {
	outsideTheColumns := g.InTalon&m.NotYet.Out | (g.InTalon|g.StartUp)&m.Unlaid
	return Room{
		Holders: Deck &^ m.Hidden &^ outsideTheColumns,
		Takers:  m.Done.Out | g.Settled&^m.Hidden | g.StartUp,
		MayBeUp: Deck &^ m.NotYet.Up,
		Columns: engine.NumColumns - (g.Bottoms & m.NotYet.Out).Len(),
	}
}

// during is the room while a step is made. A card that is laid takes room, and the higher cards of its suit are not up. A
// card that goes up holds no child, and nor do the lower cards of its suit.
func (r Room) during(step Step) Room {
	if c := step.Card(); step.IsOut() {
		r.Takers |= Only(c)
		r.MayBeUp &^= Only(c).AndHigher()
	} else if step.IsUp() {
		r.Holders &^= Only(c) | Lower(c)
	}
	return r
}

// Crowded is empty if there may be room for a step. Otherwise it is the cards that there is too little room for.
func (g *Game) Crowded(m *Moment, step Step) Cards {
	r := g.Room(m).during(step)
	if !g.Rules.WorryBack { // a card that may be up takes no room, and holds a child unless it must be up
		return r.homeless(r.Holders&^m.Done.Up&^g.StartUp, r.Takers&^r.MayBeUp)
	}
	if step == Goal {
		return r.crowdedWithAnyFoundations(r.MayBeUp, g.Goal)
	}
	return r.crowdedWithAnyFoundations(r.MayBeUp, 0)
}

// homeless is the lowest twins among these loose cards that have too few holders, or else the kings if they are too many.
func (r *Room) homeless(holders, loose Cards) Cards {
	for c := range (loose &^ kings).All {
		if twins := loose & Twins(c); twins.Len() > (holders & Parents(c)).Len() {
			return twins
		}
	}
	if (loose & kings).Len() > r.Columns {
		return loose & kings
	}
	return 0
}

// crowdedWithAnyFoundations is empty if there is room with some of these cards up, and no fewer than so many.
//
// It begins with them all up. If 4♥ then has no parent, any foundations that will do have 5♣ or 5♠ down, with the higher cards
// of that suit. So it tries each. The cards that come down need only higher parents, so no suit is lowered twice.
func (r *Room) crowdedWithAnyFoundations(up Cards, fewest int) Cards {
	if up.Len() < fewest {
		return r.Takers &^ up // which has the cards that these came down for. With none down, there were enough up
	}
	crowded := r.homeless(r.Holders&^up, r.Takers&^up)
	for c := range crowded.All {
		for parent := range (Parents(c) & r.Holders & up).All {
			more := r.crowdedWithAnyFoundations(up&^Only(parent).AndHigher(), fewest)
			if more == 0 {
				return 0
			}
			crowded |= more
		}
		break // its twin has the same parents
	}
	return crowded
}
