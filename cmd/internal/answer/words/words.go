// Package words is what the answers' text is made of: cards, boards, moves, verdicts and reasons, as people read them.
package words

import (
	"fmt"
	"strings"
	"unicode"

	"klondike/engine"
)

// A Style gives a piece of text its looks. It may add ANSI colour codes, and nothing that takes up room.
type Style func(text string, looks ...Look) string

// Plain is the Style that adds nothing.
var Plain Style

// A Look is a way for text to stand out.
type Look uint8

// The looks.
const (
	Bold Look = iota
	Faint
	Marked
	Red
	Green
)

func (s Style) paint(text string, looks ...Look) string {
	if s == nil || len(looks) == 0 {
		return text
	}
	return s(text, looks...)
}

// Count is a number with its noun, such as "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// OneLine makes a user's text safe to show: line breaks and control characters become spaces.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }), " ")
}

// only is the text if it is wanted, and otherwise nothing.
func only(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}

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
