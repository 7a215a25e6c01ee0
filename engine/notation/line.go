package notation

import (
	"cmp"
	"strings"

	"klondike/engine"
)

// The one-line form is the columns split by /, each from its deepest card, then |, then the stock in drawing order.

// readLine also takes a line that an editor or a mail program has wrapped.
func (t *table) readLine(lines []line) error {
	t.columns = make([][]mention, 1)
	inStock := false
	for _, l := range lines {
		for _, word := range fields(spaceOutMarks.Replace(l.text)) {
			switch {
			case inStock && (word == "/" || word == "|"):
				return l.errorf("only the stock may follow the |, but there is a %s after it", word)
			case word == "/":
				t.columns = append(t.columns, nil)
			case word == "|":
				inStock = true
			default:
				m, err := parseMention(word, l.number)
				if err != nil {
					return err
				}
				pile := &t.columns[len(t.columns)-1]
				if inStock {
					pile = &t.stock
				}
				*pile = append(*pile, m)
			}
		}
	}
	if !inStock {
		return lines[0].errorf("a deal in one line needs a | between the columns and the stock")
	}
	t.stock = reversed(t.stock)
	t.coverColumns()
	return t.checkFreshShape(lines[0])
}

func (t *table) checkFreshShape(l line) error {
	if err := t.checkColumnCount(l.number, "put a / between each two"); err != nil {
		return err
	}
	for i, cards := range t.columns {
		if len(cards) != i+1 {
			return cmp.Or(t.checkDeck(), l.errorf(
				"column %d has %d cards, not %d: one line holds a fresh deal, board text a game in progress",
				i+1, len(cards), i+1))
		}
	}
	return nil
}

func writeLine(p *engine.Position) string {
	var columns [engine.NumColumns]string
	for i := range columns {
		columns[i] = spell(p.Columns[i].Cards())
	}
	return strings.Join(columns[:], "/") + " | " + spell(reversed(p.Stock.Cards()))
}
