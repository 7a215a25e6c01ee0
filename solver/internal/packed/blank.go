package packed

import "klondike/engine"

// A blank stands for a card that the player has not seen. It has no rank, so it never moves and nothing lies on it:
// the steps of a deal with blanks are those that are legal whatever the unseen cards are. Each column has a blank of
// its own, so that the heads still count the columns in use. Such a deal is for planning, and must not be solved.
const (
	talonBlank  Card = tableSize - 1
	columnBlank      = talonBlank - engine.NumColumns // the first column's
)

// packIn is Pack for a column card that may be unseen.
func packIn(at engine.Place, c engine.Card) Card {
	if c == engine.Unseen {
		return columnBlank + Card(at-1)
	}
	return Pack(c)
}

// ShowsBlank reports whether some column ends in a card that has yet to be named.
func (s *State) ShowsBlank() bool { return s.Heads&^Deck != 0 }

// Blanks is the places of the talon's unseen cards.
func (d *Deal) Blanks() (blanks Places) {
	for i, c := range d.Talon.Cards[:d.Talon.Size] {
		blanks |= Places(1 << i).If(c == talonBlank)
	}
	return blanks
}

// DrawPast makes draws until a card of the stock is in the waste.
func (t *Talon) DrawPast(s *State, place Places) {
	tops := t.ThisPass(s) & place.Onward()
	t.setCursor(s, s.places&tops.UpTo())
}

// BlankShown is a column whose unseen card has come to show, if there is one.
func (g *Relaxed) BlankShown() (_ engine.Place, found bool) {
	blanks := g.Heads &^ Deck
	return engine.Place(blanks.First()-columnBlank) + 1, blanks != 0
}
