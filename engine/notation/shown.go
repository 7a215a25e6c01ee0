package notation

import (
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/record"
)

// spacedName finds a name such as =9C, wherever its spaces are.
var spacedName = pattern(`(?i)(^|[^=\s])\s*=\s*([0-9ATJQKCDHSX?♣♦♥♠♧♢♡♤🂠-🃟])`)

// isName reports whether a word of a move list names a card that a move showed.
func isName(word string) bool { return strings.HasPrefix(word, "=") && !isRuler(word) }

// name reads the names at the start of the words. They are those of the cards that the last move showed.
func (g *follower) name(words []line) error {
	if end := slices.IndexFunc(words, func(w line) bool { return !isName(w.text) }); end >= 0 {
		words = words[:end]
	}
	cards := make([]engine.Card, len(words))
	for i, w := range words {
		t := newToken(w.text[1:], w.number)
		if cards[i] = t.card; !t.isCard() {
			return w.isNot("the name of a card that a move showed, such as =9C")
		}
	}

	spots := g.shown
	isUnnamed := func(s record.Spot) bool { return s.Card(&g.position) == engine.Unseen }
	isOther := func(s record.Spot) bool { return !slices.Contains(cards, s.Card(&g.position)) }
	switch {
	case len(cards) > len(spots):
		extra := words[len(spots)]
		return extra.errorf("%s names a card, but the move before it shows only %d", quote(extra.text), len(spots))
	case len(cards) == len(spots):
	case slices.ContainsFunc(spots, isUnnamed):
		return words[0].errorf("the draw turns %d cards: name each in drawing order, with =?? for one that was not seen", len(spots))
	case count(spots, isOther) == len(spots)-len(cards): // known cards need not all be named
		spots = slices.DeleteFunc(slices.Clone(spots), isOther)
	}

	for i, c := range cards {
		if c == engine.Unseen || c == spots[i].Card(&g.position) {
			continue // which spares a long list a replay for each name
		}
		named := g.game()
		if err := named.Name(spots[i], c); err != nil {
			return words[i].errorf("%s: %w", quote(words[i].text), err)
		}
		g.from.Start, g.position = named.Start, named.Position()
	}
	return nil
}
