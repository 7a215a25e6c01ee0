package notation

import (
	"fmt"
	"strings"

	"klondike/engine"
)

// An Entry is one thing that a player types: a card, ?? for one that was not seen, or a move in the plain notation.
type Entry struct {
	Card engine.Card
	Move engine.Move
}

// IsMove reports whether the entry is a move.
func (e Entry) IsMove() bool { return e.Move != engine.Move{} }

// IsUnseen reports whether the entry is ??.
func (e Entry) IsUnseen() bool { return e == Entry{} }

// ReadEntries reads typed cards and moves, in any order. A card may have any spelling that a file may, with or without =.
func ReadEntries(text string) (entries []Entry, err error) {
	lines, err := readLines(strings.NewReader(text), maxBoardSize, "an entry")
	for _, l := range lines {
		for _, word := range fields(strings.ReplaceAll(spacedMarks().ReplaceAllString(l.text, "$1:$2-$3"), "=", " ")) {
			if m := parsePlain(word); m != (engine.Move{}) {
				entries = append(entries, Entry{Move: m})
				continue
			}
			for _, t := range tokenise(l.with(word)) {
				if !t.isCard() {
					return nil, fmt.Errorf("%s is neither a card, such as 7H or 10S, nor a move, such as %s", quote(word), plain.examples)
				}
				entries = append(entries, Entry{Card: t.card})
			}
		}
	}
	return entries, err
}
