package notation

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"klondike/engine"
)

// Klondike-Solver's 156 digits give each card as a rank from 01 to 13 and a suit from 1 to 4, in the order of dealing:
// the tableau row by row, then the stock in drawing order.

const digitsPerCard = 3

var (
	digitsStart = pattern(`^"?[0-9]{3}`)
	manyDigits  = pattern(`[0-9]{100}`) // more than any seed has
	// The programs that write this format ignore what follows the digits, and so files keep notes there.
	digitsLine = pattern(`^"?([0-9]{156})(?:[^0-9]+[0-9]{0,20})*$`)
	notDigit   = pattern(`[^0-9]+`)
)

// rowByRow yields the column and the depth of each tableau card, in the order of dealing.
func rowByRow() iter.Seq2[int, int] {
	return func(yield func(column, depth int) bool) {
		for depth := range engine.NumColumns {
			for column := depth; column < engine.NumColumns; column++ {
				if !yield(column, depth) {
					return
				}
			}
		}
	}
}

func (t *table) readDigits(lines []line) error {
	cards, err := parseDigits(lines)
	if err != nil {
		return err
	}
	if err := t.checkDeckSize(cards); err != nil {
		return err
	}
	t.stock = reversed(cards[tableauSize:])
	t.columns = make([][]mention, engine.NumColumns)
	for column := range rowByRow() {
		t.columns[column], cards = append(t.columns[column], cards[0]), cards[1:]
	}
	t.coverColumns()
	return nil
}

func parseDigits(lines []line) ([]mention, error) {
	var digits strings.Builder
	for _, l := range lines {
		text := strings.Join(fields(l.text), "")
		if whole := digitsLine().FindStringSubmatch(l.text); whole != nil {
			text = whole[1]
		}
		if stray := notDigit().FindString(text); stray != "" {
			return nil, l.errorf("%s has no place in a deal of 156 digits", quote(stray))
		}
		digits.WriteString(text)
	}
	first, text := lines[0], digits.String()
	if len(text)%digitsPerCard != 0 || len(text) < tableauSize {
		return nil, first.errorf("there are %d digits, and a deal has 156", len(text))
	}
	var cards []mention
	for ; text != ""; text = text[digitsPerCard:] {
		code, _ := strconv.Atoi(text[:digitsPerCard])
		rank, suit := engine.Rank(code/10), engine.Suit(code%10-1)
		if rank < engine.Ace || rank > engine.King || suit >= engine.NumSuits {
			return nil, first.errorf("card %d is %03d, but ranks run from 01 to 13 and suits from 1 to 4",
				len(cards)+1, code)
		}
		cards = append(cards, mention{Card: engine.NewCard(rank, suit), line: first.number})
	}
	return cards, nil
}

func writeDigits(p *engine.Position) string {
	var cards []engine.Card
	for column, depth := range rowByRow() {
		cards = append(cards, p.Columns[column].At(depth))
	}
	var text []byte
	for _, c := range append(cards, reversed(p.Stock.Cards())...) {
		text = fmt.Appendf(text, "%02d%d", c.Rank(), c.Suit()+1)
	}
	return string(text)
}
