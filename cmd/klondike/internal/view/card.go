// Package view makes all that people read: boards, moves in words, tables and charts. It uses colour only when
// standard output is a terminal and NO_COLOR is not set.
package view

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"klondike/engine"
)

// Card is a card as it is printed, such as 7♥ or 10♠.
func Card(c engine.Card) string { return paint(name(c), ink(c)...) }

func name(c engine.Card) string {
	if c == engine.Unseen {
		return "??"
	}
	return strings.Replace(c.Rank().String(), "T", "10", 1) + [...]string{"♣", "♦", "♥", "♠"}[c.Suit()]
}

// ink leaves black cards in the terminal's own colour, which shows on any background.
func ink(c engine.Card) []color.Attribute {
	if c.Suit().Red() {
		return []color.Attribute{color.FgRed}
	}
	return nil
}

func paint(text string, attributes ...color.Attribute) string {
	if len(attributes) == 0 {
		return text
	}
	return color.New(attributes...).Sprint(text)
}

// Count is a number with its noun, such as "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
