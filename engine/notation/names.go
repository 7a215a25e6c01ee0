package notation

import (
	"slices"

	"klondike/engine"
)

// MinimalKlondike's 52 card names go column by column, each from its deepest card, and then the stock backwards.

func (t *table) readNames(lines []line) error {
	var cards []mention
	var lengths []int
	for _, l := range lines {
		more, err := parseMentions(l.text, l.number)
		if err != nil {
			return err
		}
		cards, lengths = append(cards, more...), append(lengths, len(more))
	}
	// Whoever types a line for each column or row does not mean the stock to run backwards.
	if len(lines) > engine.NumColumns && !isWrapped(lengths) {
		return lines[0].errorf("these lines may be a board or a list of 52 cards, whose stocks run opposite ways: " +
			"start the stock's line with Stock:, or put a list on one line")
	}
	if err := t.checkDeckSize(cards); err != nil {
		return err
	}
	for size := 1; size <= engine.NumColumns; size++ {
		t.columns, cards = append(t.columns, cards[:size]), cards[size:]
	}
	t.stock = cards
	t.coverColumns()
	return nil
}

// isWrapped reports whether lines with these numbers of cards are one long line, broken at some width.
func isWrapped(lengths []int) bool {
	full := lengths[:len(lengths)-1]
	return slices.Max(lengths)-slices.Min(full) <= 1
}

func writeNames(p *engine.Position) string {
	var cards []engine.Card
	for i := range p.Columns {
		cards = append(cards, p.Columns[i].Cards()...)
	}
	return spell(append(cards, p.Stock.Cards()...))
}
