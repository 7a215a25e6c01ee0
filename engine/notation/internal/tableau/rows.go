package tableau

import (
	"math"
	"slices"

	"klondike/engine"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/token"
)

// A tableau is written a column to a line, or in rows as it looks on a screen. These three columns are the same:
//
//	TD                TD   <TC>  <2S>
//	<TC> 8D                 8D   <JH>
//	<2S> <JH> TH                  TH

const rowsAdvice = "put the numbers 1 to 7 over the columns, and each card under its number"

// LooksLikeRows holds for lines with gaps among their cards, and for lines that never grow longer and make no sense as
// columns. Numbered lines are columns, unless the first is as full as a top row.
func LooksLikeRows(lines []token.Line) bool {
	var columns [][]token.Token
	width, shrinks := engine.NumColumns, len(lines) > 0
	for _, c := range lines {
		if c.Label == token.Column {
			return false
		} else if len(c.Tokens) > 1 && c.Has(token.IsGap) {
			return true
		}
		shrinks = shrinks && len(c.Tokens) <= width && c.Has(token.IsCard)
		width, columns = len(c.Tokens), append(columns, c.Tokens)
	}
	if !shrinks || isPlayable(columns) || lines[0].Label == token.Number && len(columns[0]) < engine.NumColumns {
		return false
	}
	// A made-up endgame can be short and unplayable too, but its lines do not build down from one to the next.
	end, above := columns[len(columns)-1][0].Card, columns[max(len(columns)-2, 0)]
	buildsDown := slices.ContainsFunc(above, func(t token.Token) bool { return end.FitsOn(t.Card) })
	return isRagged(lines) || len(columns[0]) > 3 || buildsDown
}

func isRagged(lines []token.Line) bool {
	return slices.ContainsFunc(lines, func(c token.Line) bool { return c.Indent() != lines[0].Indent() })
}

// stackRows puts each card in the column of the heading that it stands under. A row of seven need not be lined up.
func stackRows(rows []token.Line, heading []token.Token) ([][]token.Token, error) {
	columns := make([][]token.Token, engine.NumColumns)
	for depth, row := range slice.Filter(rows, func(row token.Line) bool { return row.Has(token.IsCard) }) {
		for i, t := range row.Tokens {
			linedUp := true
			if len(row.Tokens) != engine.NumColumns {
				i, linedUp = nearestColumn(t, heading)
			}
			if token.IsGap(t) {
				continue
			} else if !linedUp || len(columns[i]) != depth {
				return nil, t.Errorf("these lines are rows, but %v does not stand in one column: %s", t.Card, rowsAdvice)
			}
			columns[i] = append(columns[i], t)
		}
	}
	return columns, nil
}

func nearestColumn(t token.Token, heading []token.Token) (column int, linedUp bool) {
	const leeway = 2.5 // characters, between the middles of a card and its heading
	distances := slice.Map(heading, func(h token.Token) float64 { return math.Abs(float64(h.Middle - t.Middle)) })
	least := slices.Min(distances)
	return slices.Index(distances, least), least <= leeway
}

// stackBareRows reads rows with no heading: under the first row, or else as a fresh deal, whose marks show its shape.
func stackBareRows(rows []token.Line) ([][]token.Token, error) {
	all := token.All(rows)
	if len(rows[0].Tokens) == engine.NumColumns && !rows[0].IsLabelled() {
		columns, err := stackRows(rows, rows[0].Tokens)
		// Rows that have lost their spacing stack up with the tallest column first.
		squeezed := slices.IsSortedFunc(columns, func(a, b []token.Token) int { return len(b) - len(a) })
		if err == nil && isPlayable(columns) && (!squeezed || len(rows[len(rows)-1].Tokens) == engine.NumColumns) {
			if !slices.ContainsFunc(all, token.IsHidden) && !slices.ContainsFunc(all, token.IsGap) {
				CoverFresh(columns)
			}
			return columns, nil
		}
	}
	for depth, row := range rows { // each row of a fresh deal is a card shorter, and shows only its first
		if len(all) != FreshSize || len(row.Tokens) != engine.NumColumns-depth || row.Has(token.IsGap) ||
			token.IsHidden(row.Tokens[0]) || slice.Count(row.Tokens, token.IsHidden) != len(row.Tokens)-1 {
			return nil, unclearRows(rows[0])
		}
	}
	return DealRowByRow(all), nil
}

func unclearRows(first token.Line) error {
	return first.Errorf("these lines look like rows, and do not show which column each card is in: %s; "+
		"or, if each line is a column, start it as in Column 1:", rowsAdvice)
}

// FreshSize is the number of cards in the tableau of a fresh deal.
const FreshSize = engine.DeckSize - engine.StockSize

// DealRowByRow is the tableau that the first 28 cards make when they are dealt from left to right.
func DealRowByRow(cards []token.Token) [][]token.Token {
	columns := make([][]token.Token, engine.NumColumns)
	for depth := range columns {
		for i := depth; i < len(columns); i++ {
			columns[i], cards = append(columns[i], cards[0]), cards[1:]
		}
	}
	CoverFresh(columns)
	return columns
}

// CoverFresh turns all but the last card of each column face down, if the columns have 1, 2, 3 cards and so on, as a
// fresh deal's do. It returns the index of the first column that does not, or -1.
func CoverFresh(columns [][]token.Token) (misdealt int) {
	for i, cards := range columns {
		if len(cards) != i+1 {
			return i
		}
	}
	for i, cards := range columns {
		for depth := range i {
			cards[depth].FaceDown = true
		}
	}
	return -1
}
