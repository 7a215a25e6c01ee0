// Package tableau guesses which lines of a board are its tableau, and whether they are columns or rows. A wrong guess
// would give another game with no card missing, so whatever could be read in two ways is refused, or gets a note. Add no
// more guesses: "Tableau:" above the lines, or "Column 1:" before each, always works.
package tableau

import (
	"cmp"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/token"
)

// A Board is what is left of a board once its labelled piles have been read.
type Board struct {
	Lines        []token.Line   // each is a part of the tableau, or the rest of the pile that it is Under
	Heading      []token.Token  // the numbers 1 to 7, if they stand over the tableau
	Last         input.Line     // of the whole board, where a wrong number of columns is reported
	Stock, Waste *[]token.Token // as far as they have been read
	IsSaved      bool           // it is from a saved game, and so lacks no column
	Notef        func(format string, args ...any)
}

// Columns finds the tableau, and adds every other line to the pile that it is under. A long stock may be wrapped, and then
// its second line looks like a column. So we try each line in turn as the tableau's first, and take the first try that
// leaves the stock and the waste no more than 24 cards, and gives columns that play could reach.
func (b *Board) Columns() ([][]token.Token, error) {
	var sureErr error                    // from lines that can be nothing but the tableau
	hasRows := map[*[]token.Token]bool{} // by pile above: the last seven of many rows must not pass for columns
	for from, first := range b.Lines[:min(len(b.Lines), engine.DeckSize)] {
		to := from + 1
		for to < len(b.Lines) && b.Lines[to].Under == first.Under {
			to++
		}
		lines, rest := b.Lines[from:to], slices.Concat(b.Lines[:from], b.Lines[to:])
		if !b.hasRoomFor(rest) || hasRows[first.Under] && !LooksLikeRows(lines) {
			continue
		}
		hasRows[first.Under] = LooksLikeRows(lines)
		columns, err := b.read(lines)
		if sure := first.Under == nil || first.IsLabelled(); sure && err != nil {
			sureErr = err
		} else if err == nil && (sure || b.mayBeWrapped(columns, rest)) {
			for _, c := range rest {
				*c.Under = append(*c.Under, c.Tokens...)
			}
			return columns, nil
		}
	}

	// No pile is wrapped, then, and every line is a part of the tableau.
	columns, err := b.read(b.Lines)
	switch {
	case err != nil:
		return nil, cmp.Or(sureErr, err)
	case b.Heading == nil && isRagged(b.Lines) && !isPlayable(columns): // as rows under a wrapped pile would be
		return nil, unclearRows(b.Lines[0])
	case !b.IsSaved && len(b.Lines) > 0 && !mustBeTableau(b.Lines[0]) && !isPlayable(columns[:1]):
		b.Notef("line %d is read as column 1: if it is more of the pile above it, a column is missing", b.Lines[0].Number)
	}
	return columns, nil
}

// hasRoomFor reports whether the piles can take these lines, with no more in the stock and the waste than a deal gives them.
func (b *Board) hasRoomFor(rest []token.Line) bool {
	inTalon := slice.Filter(rest, func(c token.Line) bool { return c.Under == b.Stock || c.Under == b.Waste })
	cards := slice.Count(slices.Concat(*b.Stock, *b.Waste, token.All(inTalon)), token.IsCard)
	return len(rest) == 0 || cards <= engine.StockSize && !slices.ContainsFunc(rest, mustBeTableau)
}

func mustBeTableau(c token.Line) bool {
	return c.Under == nil || c.IsLabelled() || c.Has(token.IsGap) || c.Has(token.IsMarked)
}

// mayBeWrapped reports whether play could reach these columns. If the last of the other lines could be a column too, the
// board may have eight by mistake. Then we add a note; or say no if one is empty, since a - too many is an easy slip.
func (b *Board) mayBeWrapped(columns [][]token.Token, rest []token.Line) bool {
	last := len(rest) - 1
	doubtful := last >= 0 && rest[last].Indent() == "" && isPlayable([][]token.Token{rest[last].Tokens})
	ok := isPlayable(columns)
	for i, cards := range columns {
		ok = ok && slice.Count(cards, token.IsHidden) <= i && (len(cards) > 0 || !doubtful)
	}
	if ok && doubtful {
		b.Notef("line %d is read as more of the pile above it, since there are seven other columns", rest[last].Number)
	}
	return ok
}

// read is the columns, if these lines are the tableau.
func (b *Board) read(lines []token.Line) (columns [][]token.Token, err error) {
	for _, c := range lines {
		if err := token.KeepCards(&c.Tokens); err != nil {
			return nil, err
		}
		columns = append(columns, c.Tokens)
	}
	if b.Heading != nil {
		return stackRows(lines, b.Heading)
	} else if LooksLikeRows(lines) {
		return stackBareRows(lines)
	}
	for i, c := range lines {
		if c.Column != token.NoColumn && c.Column != i+1 {
			return nil, c.Errorf("this is marked as column %d, but column %d comes next", c.Column, i+1)
		} else if strings.Contains(c.Text, "*") {
			return nil, c.Errorf("a * has no meaning in a column: write a face-down card as <7H>, and an unseen one as ??")
		}
	}
	if len(columns) > engine.NumColumns {
		return nil, CheckCount(columns, b.Last, "give each one line, and put Tableau: between a wrapped stock and them")
	}
	return columns, CheckCount(columns, b.Last, "give each a line, and write - for an empty one")
}

// CheckCount refuses any number of columns but seven.
func CheckCount(columns [][]token.Token, at input.Line, advice string) error {
	if len(columns) != engine.NumColumns {
		return at.Errorf("there are %d columns, not %d: %s", len(columns), engine.NumColumns, advice)
	}
	return nil
}

// CountFaceDown checks that a column's face-down cards lie under the others. The ?? of "?? 7H" is face down even
// without a mark, unless only marks count. That of "7H ??" is in sight, and has yet to be typed.
func CountFaceDown(cards []token.Token, column int, onlyMarksCount bool) (faceDown int, err error) {
	for i, c := range cards {
		isTop := i == len(cards)-1
		switch isFaceDown := c.FaceDown || c.Card == engine.Unseen && !onlyMarksCount && !isTop; {
		case isFaceDown && i > faceDown:
			return 0, c.Errorf("in column %d, face-down %v lies on face-up %v", column, c.Card, cards[i-1].Card)
		case isFaceDown && isTop:
			return 0, c.Errorf("column %d ends with face-down %v, which must be face up", column, c.Card)
		case isFaceDown:
			faceDown++
		}
	}
	return faceDown, nil
}

// isPlayable reports whether, in each column, only the cards that were dealt there are out of sequence.
func isPlayable(columns [][]token.Token) bool {
	for i, cards := range columns {
		faceDown, err := CountFaceDown(cards, i+1, false)
		if err != nil {
			return false
		}
		for depth := max(i, faceDown) + 1; depth < len(cards); depth++ {
			if !cards[depth].Card.FitsOn(cards[depth-1].Card) {
				return false
			}
		}
	}
	return true
}
