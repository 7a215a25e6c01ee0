package packed

// DrawsFor is the number of draws that turn so many cards.
func (t *Draws) DrawsFor(cards int) int { return (cards + t.draw - 1) / t.draw }

// DrawsTo is the fewest draws that bring a card in reach to the top of the waste. Like FewestDraws, it needs the true
// cursor, so CutCursor must be off.
func (t *Talon) DrawsTo(s *State, place Places) int {
	nth := (s.places & place.UpTo()).Len()
	if t.ThisPass(s)&place != 0 {
		return t.DrawsFor(nth - s.Cursor())
	}
	return t.DrawsFor(s.places.Len()-s.Cursor()) + t.DrawsFor(nth)
}

// DrawsBetween is the draws that take a state to the place in the talon of another with the same cards, if they can, and leave
// it no fewer turn-overs.
func (t *Talon) DrawsBetween(from, to *State) (draws int, can bool) {
	if ahead := to.Cursor() - from.Cursor(); ahead >= 0 && t.Remainder(ahead) == 0 {
		return t.DrawsFor(ahead), from.turnOversLeft >= to.turnOversLeft
	}
	mayTurnOver := !t.Limited || from.turnOversLeft > to.turnOversLeft
	return t.DrawsFor(from.places.Len()-from.Cursor()) + t.DrawsFor(to.Cursor()), mayTurnOver && t.Remainder(to.Cursor()) == 0
}

// KeyInStep is a key that states share if they have the same cards, and their cursors are a whole number of draws apart.
func (t *Talon) KeyInStep(s *State) Key {
	return 1 + s.cardsKey + Key(t.Remainder(s.Cursor()))*cursorUnit
}

// FewestDraws is a number of draws that every line from the state makes to get the target's cards up, unless it finds that
// there is no such line.
//
// It plays the Relaxed game pass by pass. If that has not reached the target after a pass, nor has any real line. A card that is
// still in its talon is still in the line's too, so the line must begin another pass, and draw every card that is left, at least
// as far as the last that it needs.
func (d *Deal) FewestDraws(s *State, target Set) (draws int, hopeless bool) {
	t := &d.Talon
	var g closer
	g.StopsWhenOut = true
	g.Start(d, s)
	g.playColumns(d)
	toDraw := s.Stock()
	left := g.playPass(d, s.places, t.ThisPass(s))

	var shortfalls Shortfalls
	t.Shortfalls(&shortfalls, s.places)
	for turnOvers, before := 0, Places(0); !g.Reaches(target); turnOvers++ {
		if left == before || t.Limited && turnOvers == s.TurnOversLeft() {
			return 0, true
		}
		draws += t.DrawsFor(toDraw.Len())
		before, toDraw, left = left, left, g.playPass(d, left, shortfalls.laterPassTops(left))
	}
	if target != Deck {
		needed := d.PlacesOf(target&s.Talon) & toDraw
		toDraw &= needed.Last().UpTo().If(needed != 0)
	}
	return draws + t.DrawsFor(toDraw.Len()), false
}
