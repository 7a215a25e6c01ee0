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

// FewestDraws is a number of draws that every win from the state makes, unless it finds that there is no win.
//
// It plays the Relaxed game pass by pass. A card that is still in the talon after a pass of that game is
// still there after that pass of any real line. The line must then begin another pass, and draw every card that is
// left: either it takes them all in that pass, or it goes on to turn the waste over.
func (d *Deal) FewestDraws(s *State) (draws int, hopeless bool) {
	t := &d.Talon
	var g closer
	g.StopsWhenOut = true
	g.Start(d, s)
	g.playColumns(d)
	draws = t.DrawsFor(s.places.Len() - s.Cursor())
	left := g.playPass(d, s.places, t.ThisPass(s))

	var shortfalls Shortfalls
	t.Shortfalls(&shortfalls, s.places)
	for turnOvers, before := 0, Places(0); left != before && left != 0; turnOvers++ {
		if t.Limited && turnOvers == s.TurnOversLeft() {
			break
		}
		draws += t.DrawsFor(left.Len())
		before, left = left, g.playPass(d, left, shortfalls.laterPassTops(left))
	}
	return draws, g.Out != Deck
}
