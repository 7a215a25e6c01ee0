package notation

import (
	"math"
	"slices"
	"strings"

	"klondike/engine"
)

// A tableau is written a column to a line, or in rows as it looks on a screen. Mistaking one for the other would give
// another game with no card missing, so lines that may be rows are read as rows or refused.

const rowsAdvice = "put the numbers 1 to 7 over the columns, and each card under its number"

// layOut is the columns in these lines. A wrong number of them is reported at the last line of the board.
func layOut(lines []cardLine, heading []token, last line) (columns [][]token, err error) {
	for _, c := range lines {
		if err := keepCards(&c.tokens); err != nil {
			return nil, err
		}
		columns = append(columns, c.tokens)
	}
	if heading != nil {
		return stackRows(lines, heading)
	} else if looksLikeRows(lines) {
		return stackBareRows(lines)
	}
	for i, c := range lines {
		if c.column != noNumber && c.column != i+1 {
			return nil, c.errorf("this is marked as column %d, but column %d comes next", c.column, i+1)
		} else if strings.Contains(c.text, "*") {
			return nil, c.errorf("a * has no meaning in a column: write a face-down card as <7H>, and an unseen one as ??")
		}
	}
	if len(columns) > engine.NumColumns {
		return columns, checkColumnCount(columns, last, "give each one line, and put Tableau: between a wrapped stock and them")
	}
	return columns, checkColumnCount(columns, last, "give each a line, and write - for an empty one")
}

// looksLikeRows holds for lines with gaps among their cards, and for lines that never grow longer and make no sense as
// columns. Numbered lines are columns, unless the first is as full as a top row.
func looksLikeRows(lines []cardLine) bool {
	var columns [][]token
	width, shrinks := engine.NumColumns, len(lines) > 0
	for _, c := range lines {
		if c.label == columnLabel {
			return false
		} else if len(c.tokens) > 1 && c.has(token.isGap) {
			return true
		}
		shrinks = shrinks && len(c.tokens) <= width && c.has(token.isCard)
		width, columns = len(c.tokens), append(columns, c.tokens)
	}
	if !shrinks || isPlayable(columns) || lines[0].label == numberLabel && len(columns[0]) < engine.NumColumns {
		return false
	}
	// A made-up endgame can be short and unplayable too, but its lines do not build down from one to the next.
	end, above := columns[len(columns)-1][0].card, columns[max(len(columns)-2, 0)]
	return isRagged(lines) || len(columns[0]) > 3 || slices.ContainsFunc(above, func(t token) bool { return end.FitsOn(t.card) })
}

func isRagged(lines []cardLine) bool {
	return slices.ContainsFunc(lines, func(c cardLine) bool { return c.indent() != lines[0].indent() })
}

// isPlayable reports whether, in each column, only the cards that were dealt there are out of sequence.
func isPlayable(columns [][]token) bool {
	for i, cards := range columns {
		faceDown, err := countFaceDown(cards, i+1, false)
		for depth := max(i, faceDown) + 1; depth < len(cards); depth++ {
			if !cards[depth].card.FitsOn(cards[depth-1].card) {
				return false
			}
		}
		if err != nil {
			return false
		}
	}
	return true
}

// stackRows puts each card in the column of the heading that it stands under.
func stackRows(rows []cardLine, heading []token) ([][]token, error) {
	const leeway = 2.5 // characters, between the middles of a card and its heading
	columns := make([][]token, engine.NumColumns)
	rows = slices.DeleteFunc(slices.Clone(rows), func(row cardLine) bool { return !row.has(token.isCard) })
	for depth, row := range rows {
		for i, t := range row.tokens {
			distance := func(column int) float64 { return math.Abs(float64(heading[column].middle - t.middle)) }
			full := len(row.tokens) == engine.NumColumns
			for column := range engine.NumColumns {
				if !full && (column == 0 || distance(column) < distance(i)) {
					i = column
				}
			}
			if t.isGap() {
				continue
			} else if len(columns[i]) != depth || !full && distance(i) > leeway {
				return nil, t.errorf("these lines are rows, but %v does not stand in one column: %s", t.card, rowsAdvice)
			}
			columns[i] = append(columns[i], t)
		}
	}
	return columns, nil
}

// stackBareRows reads rows with no heading: by the first row, or else as a fresh deal, whose marks show its shape.
func stackBareRows(rows []cardLine) ([][]token, error) {
	if len(rows[0].tokens) == engine.NumColumns && !rows[0].isLabelled() {
		columns, err := stackRows(rows, rows[0].tokens)
		// Rows that have lost their spacing stack up with the tallest column first.
		squeezed := slices.IsSortedFunc(columns, func(a, b []token) int { return len(b) - len(a) })
		if err == nil && isPlayable(columns) && (!squeezed || len(rows[len(rows)-1].tokens) == engine.NumColumns) {
			if isFreshShape(columns) && !slices.ContainsFunc(allTokens(rows), token.isHidden) {
				cover(columns)
			}
			return columns, nil
		}
	}
	misdealt := len(allTokens(rows)) != tableauSize
	for depth, row := range rows {
		misdealt = misdealt || len(row.tokens) != engine.NumColumns-depth || row.has(token.isGap) ||
			row.tokens[0].isHidden() || count(row.tokens, token.isHidden) != len(row.tokens)-1
	}
	if misdealt {
		return nil, unclearRows(rows[0].line)
	}
	return dealRowByRow(allTokens(rows)), nil
}

func unclearRows(l line) error {
	return l.errorf("these lines look like rows, and do not show which column each card is in: %s; "+
		"or, if each line is a column, start it as in Column 1:", rowsAdvice)
}
