package proof

import "klondike/engine"

// InReach is false only if a talon card cannot be on top of the waste at the moment. It makes three tests, each of which
// every game passes. The examples are in Draw 3, with a bar where a draw ends:
//
//	4♣ 9♦ K♠ | 2♥ J♣ 6♦ | 5♠
func (g *Game) InReach(line *Line, m *Moment, c engine.Card) bool {
	place := int(g.place[c])
	cover := place + 1 // the first later card that must still be there
	for cover < len(g.Talon) && !m.NotYet.Out.Has(g.Talon[cover]) {
		cover++
	}
	if cover == len(g.Talon) {
		return true // it may be the last, and so end a pass
	}
	isLimited := g.Rules.Passes > 0 && g.turns < MostTurns
	return g.MayEverShow(m, place) && g.mayFollowLastTaken(line, m, place, cover) &&
		(!isLimited || g.mayShowInSomePass(line, m, place, cover))
}

// MayEverShow is the first test. Within a pass the draws end at fixed cards, so a card shows because it ends one, or because
// the card after it has gone. While 4♣, 9♦, K♠ and J♣ all stay, 2♥ never shows.
func (g *Game) MayEverShow(m *Moment, place int) bool {
	nextMayBeGone := place+1 == len(g.Talon) || !m.NotYet.Out.Has(g.Talon[place+1])
	return nextMayBeGone || g.endsFirstPassDraw(place) || g.mayEndDraw(0, place, 0, m.NotYet.Out)
}

// mayFollowLastTaken is the second test. Since the last card was taken, either the waste has been turned over, and this card
// ends a draw of the fresh pass. Or it has not, and the last card uncovered this one or lay whole draws before it. Once K♠
// and then 5♠ are taken, 9♦ is out of reach while 4♣ and 2♥ stay: a fresh pass shows 2♥ and 6♦, and K♠ was not the last.
func (g *Game) mayFollowLastTaken(line *Line, m *Moment, place, cover int) bool {
	gone, staying := m.Done.Out&g.InTalon, m.NotYet.Out
	if g.mayEndDraw(0, place, gone, staying) || gone == 0 && g.endsFirstPassDraw(place) {
		return true
	}
	for at, last := range g.Talon[:cover] {
		if !staying.Has(last) && (at > place || g.mayEndDraw(at+1, place, gone, staying)) {
			if _, after := line.around(Out(last)); after.Out&gone == 0 {
				return true
			}
		}
	}
	return false
}

// mayShowInSomePass is the third test, for limited passes. In the pass that takes the card, some draw ends on it or between it
// and its cover, and no card beyond the cover has been taken. Once 6♦ is taken while 2♥ stays, K♠ must wait for the next pass.
func (g *Game) mayShowInSomePass(line *Line, m *Moment, place, cover int) bool {
	beyond := m.Done.Out & g.InTalon &^ g.earlier[cover]
	for turns := 0; turns <= g.turns && !m.NotYet.Has(Turn(turns)); turns++ {
		before, after := Events{}, Events{Out: g.InTalon} // the start of the pass
		if turns > 0 {
			before, after = line.around(Turn(turns))
		}
		isOver := m.Done.Turns>>(turns+1) != 0
		if isOver || beyond&after.Out != 0 {
			continue
		}
		for end := place; end < cover; end++ {
			inPass := !before.Out.Has(g.Talon[end])
			if turns == 0 && g.endsFirstPassDraw(end) ||
				turns > 0 && inPass && g.mayEndDraw(0, end, before.Out, after.Out|m.NotYet.Out) {
				return true
			}
		}
	}
	return false
}

// endsFirstPassDraw is for the pass that is under way at the start, which counts its draws from the top of the waste.
func (g *Game) endsFirstPassDraw(place int) bool {
	drawn := place + 1 - g.Waste
	return drawn >= 0 && drawn%g.Rules.Draw == 0
}

// mayEndDraw reports whether whole draws that start at one place can end on the card at another. Of the cards on the way,
// some are gone and some are staying, and each of the rest may be either.
func (g *Game) mayEndDraw(from, place int, gone, staying Cards) bool {
	onTheWay := g.earlier[place] &^ g.earlier[from]
	most := 1 + place - from - (onTheWay & gone).Len()
	fewest := 1 + (onTheWay & staying).Len()
	return most-most%g.Rules.Draw >= fewest
}
