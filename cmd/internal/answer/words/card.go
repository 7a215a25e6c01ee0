package words

import (
	"strings"

	"klondike/engine"
)

// Card is a card as it is printed, such as 7♥ or 10♠.
func (s Style) Card(c engine.Card) string { return s.paint(name(c), ink(c)...) }

func name(c engine.Card) string {
	if c == engine.Unseen {
		return "??"
	}
	return strings.Replace(c.Rank().String(), "T", "10", 1) + [...]string{"♣", "♦", "♥", "♠"}[c.Suit()]
}

// ink leaves black cards in the colour of the text around them, which shows on any background.
func ink(c engine.Card) []Look {
	if c.Suit().Red() {
		return []Look{Red}
	}
	return nil
}
