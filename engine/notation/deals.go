package notation

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/title"
	"klondike/engine/notation/internal/token"
)

// A ListedDeal is one deal of a file of many.
type ListedDeal struct {
	Line     int // where it starts, from 1
	Position engine.Position
}

// Deals streams a file of many deals. Each is a line in any Format but Board; or, as in the files of
// Klondike-Solver and KSolve, "Game: N" for a seed of that numbering, or board text that starts with its stock.
// The sequence ends after its first error.
func (r Reader) Deals(file io.Reader) iter.Seq2[ListedDeal, error] {
	return stream(file, func(lines *input.Scanner, emit func(ListedDeal) error) (err error) {
		list := dealList{r, lines, emit, title.Opening{Entry: "a deal", Advice: "give seeds to --seeds"}, map[string]bool{}}
		for err == nil && lines.NextWithText() {
			err = list.readLine(lines.Line)
		}
		return cmp.Or(lines.Err(), err, list.titles.EndOfFile())
	})
}

type dealList struct {
	Reader
	lines   *input.Scanner
	emit    func(ListedDeal) error
	titles  title.Opening
	doubted map[string]bool // is handed from draft to draft
}

// readLine sets a line aside if it is a title, and otherwise emits the deal that starts on it.
func (list *dealList) readLine(l input.Line) error {
	first := token.Cut(l)
	if !list.titles.Over {
		if !first.StartsDeal() && !isJSON(l.Text) && (first.Label == token.Words || title.IsRuler(l.Text)) {
			return list.titles.Add(l)
		}
		titles, err := list.titles.End(token.IsDealNumber(first.Text))
		if err != nil {
			return err
		}
		list.skipTitles(titles...)
	}
	d := draft{Reader: list.Reader, doubted: list.doubted}
	p, err := d.position(d.readListed(first, list.lines))
	switch {
	case errors.Is(err, errNoFormat) || errors.As(err, new(unknownFormat)):
		return first.IsNot("a deal in a format that klondike reads: a list has one deal to a line, as deal --format line writes it")
	case err != nil:
		return err
	case d.Rules != list.Rules:
		return l.Errorf("this game has other rules than the batch: %v. Give the rule flags that are to be played", d.Rules)
	}
	return list.emit(ListedDeal{l.Number, p})
}

// readListed reads the deal that starts at the scanner's line, and takes any further lines of it from the scanner.
func (d *draft) readListed(first token.Line, s *input.Scanner) error {
	lines := []token.Line{first}
	switch {
	case isJSON(s.Line.Text) && !strings.HasSuffix(s.Line.Text, "}"):
		return first.Errorf("a list has one deal to a line, and this JSON does not end on its line: " +
			"put each deal's object on one, or give a single deal to --file")
	case isJSON(s.Line.Text):
		return d.readJSON([]input.Line{s.Line})
	case first.Label == token.Stock || first.Label == token.BackwardsStock:
		for needsMore(lines) && s.NextWithText() && !token.Cut(s.Line).StartsDeal() {
			lines = append(lines, token.Cut(s.Line))
		}
	case first.IsLabelled():
		return first.Errorf("in a file of many deals, board text is a Talon: line and seven columns")
	}
	return d.readCards(lines)
}

// needsMore holds until a board has a line for the stock and each column, and 52 cards; or 52 lines without them.
func needsMore(board []token.Line) bool {
	cards := slice.Count(token.All(board), token.IsCard)
	return len(board) <= engine.NumColumns || max(len(board), cards) < engine.DeckSize
}

var errStopped = errors.New("no more items are wanted")

// stream is the items that read emits from the lines of a list, and then its error, if any.
func stream[T any](file io.Reader, read func(lines *input.Scanner, emit func(T) error) error) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		err := read(input.NewScanner(file, maxLineSize), func(item T) error {
			if !yield(item, nil) {
				return errStopped
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStopped) {
			yield(*new(T), err)
		}
	}
}
