package notation

import (
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/title"
	"klondike/engine/notation/internal/token"
	"klondike/engine/record"
)

// A player who cannot see every card names each as it shows: among the entries that they type, or in a list of moves,
// as in "8C:6-4 =9C".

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
	lines, err := input.ReadLines(strings.NewReader(text), maxBoardSize, "an entry")
	for _, l := range lines {
		for _, word := range input.Words(strings.ReplaceAll(closeUpMoves(l.Text), "=", " ")) {
			if plain.knows(word) {
				entries = append(entries, Entry{Move: parsePlain(word)})
				continue
			}
			for _, t := range token.Split(l.With(word)) {
				if !token.IsCard(t) {
					return nil, fmt.Errorf("%s is neither a card, such as 7H or 10S, nor a move, such as %s", input.Quote(word), plain.examples)
				}
				entries = append(entries, Entry{Card: t.Card})
			}
		}
	}
	return entries, err
}

// isName reports whether a word of a move list names a card, as =9C does.
func isName(word input.Line) bool {
	return strings.HasPrefix(word.Text, "=") && !title.IsRuler(word.Text)
}

// name reads the names at the start of the words. They are those of the cards that the last move showed.
func (f *follower) name(words []input.Line) error {
	var cards []engine.Card
	for i := 0; i < len(words) && isName(words[i]); i++ {
		t := token.New(words[i].Text[1:], words[i].Number)
		if !token.IsCard(t) {
			return words[i].IsNot("the name of a card that a move showed, such as =9C")
		}
		cards = append(cards, t.Card)
	}

	spots := f.shown
	isUnseen := func(s record.Spot) bool { return s.Card(&f.position) == engine.Unseen }
	named := slice.Filter(spots, func(s record.Spot) bool { return slices.Contains(cards, s.Card(&f.position)) })
	switch {
	case len(cards) > len(spots):
		extra := words[len(spots)]
		return extra.Errorf("%s names a card, but the move before it shows only %d", input.Quote(extra.Text), len(spots))
	case len(cards) < len(spots) && slices.ContainsFunc(spots, isUnseen):
		return words[0].Errorf("the draw turns %d cards: name each in drawing order, with =?? for one that was not seen", len(spots))
	case len(cards) == len(named): // cards that are known already need not all be named
		spots = named
	}

	for i, c := range cards {
		if c == engine.Unseen || c == spots[i].Card(&f.position) {
			continue // which spares a long list a replay for each name
		}
		g := f.game()
		if err := g.Name(spots[i], c); err != nil {
			return words[i].Errorf("%s: %w", input.Quote(words[i].Text), err)
		}
		f.from.Start, f.position = g.Start, g.Position()
	}
	return nil
}
