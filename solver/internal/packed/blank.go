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
	tops := t.ThisPass(s) &^ (place - 1)
	t.setCursor(s, s.places&(tops^(tops-1)))
}

// A Prospect is where the easier game of Hopeless ends. In a deal with blanks, that bounds what can be done before
// another card shows.
type Prospect struct {
	Out, Up Set
	Heads   Set // blanks among them
	Shown   Set // has been, or could be, in the columns with its face showing
	Welcome Set // would have somewhere to go
}

// BlankShown is a column whose unseen card comes to show, if there is one.
func (p *Prospect) BlankShown() (_ engine.Place, found bool) {
	blanks := p.Heads &^ Deck
	return engine.Place(blanks.First()-columnBlank) + 1, blanks != 0
}

// Prospect plays the easier game from a state.
func (d *Deal) Prospect(s *State) Prospect {
	var g easyGame
	g.play(d, s, EveryCard)
	return Prospect{g.out, g.up, g.heads, g.shown & Deck, g.slots | g.rising}
}
