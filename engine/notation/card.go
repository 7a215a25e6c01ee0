package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"klondike/engine"
)

const (
	rankLetters = "A23456789TJQK"
	unseenName  = "??"
)

// suitSigns holds each suit's letter and symbols, in the order of engine's suits.
var suitSigns = [engine.NumSuits]string{"C♣♧", "D♦♢", "H♥♡", "S♠♤"}

func parseSuit(sign rune) (engine.Suit, bool) {
	i := slices.IndexFunc(suitSigns[:], func(signs string) bool { return strings.ContainsRune(signs, sign) })
	return engine.Suit(i), i >= 0
}

// splitCard cuts a card's name before its last character, the suit.
func splitCard(name string) (rank string, suit rune) {
	suit, size := utf8.DecodeLastRuneInString(name)
	return name[:len(name)-size], suit
}

// parseCard reads a card in either case, with 10 or T for ten and a letter or symbol for the suit; or ??.
func parseCard(name string) (engine.Card, bool) {
	if name == unseenName {
		return engine.Unseen, true
	}
	rank, sign := splitCard(name)
	if rank == "10" {
		rank = "T"
	}
	suit, ok := parseSuit(unicode.ToUpper(sign))
	i := strings.Index(rankLetters, strings.ToUpper(rank))
	return engine.NewCard(engine.Ace+engine.Rank(i), suit), ok && len(rank) == 1 && i >= 0
}

func isCard(word string) bool {
	_, ok := parseCard(word)
	return ok
}

// A mention is a card as a file gives it.
type mention struct {
	engine.Card
	line     int
	faceDown bool
}

func parseMention(name string, line int) (mention, error) {
	c, ok := parseCard(name)
	if !ok {
		return mention{}, errorAt(line, "%s is not a card: write rank then suit, such as 7H or 10S", quote(name))
	}
	return mention{Card: c, line: line}, nil
}

func parseMentions(text string, line int) ([]mention, error) {
	names := fields(text)
	cards := make([]mention, len(names))
	for i, name := range names {
		var err error
		if cards[i], err = parseMention(name, line); err != nil {
			return nil, err
		}
	}
	return cards, nil
}

// spell is the cards' names with a space between them.
func spell(cards []engine.Card) string {
	text := make([]byte, 0, 3*len(cards))
	for _, c := range cards {
		text = append(append(text, ' '), c.String()...)
	}
	return strings.TrimPrefix(string(text), " ")
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}
