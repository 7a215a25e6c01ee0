package notation

import (
	"io"
	"iter"
	"strings"

	"klondike/engine"
	"klondike/engine/numbering"
)

// A ListedDeal is one deal of a file of many.
type ListedDeal struct {
	Line     int // where it starts, from 1
	Position engine.Position
}

var (
	gameLine  = pattern(`(?i)^g(?:ame)?(?:\s*:\s*|\s+)(-?[0-9]\S*)$`)
	talonLine = pattern(`(?i)^"?talon\s*:`)
)

// Deals streams a file of many deals. Each is a line in the Line, Digits or Names format; or, as in Klondike-Solver's
// files, "Game: N" for a seed of that numbering, or eight lines of board text that start with "Talon:".
// The sequence ends after its first error.
func Deals(r io.Reader) iter.Seq2[ListedDeal, error] {
	return func(yield func(ListedDeal, error) bool) {
		for lines, err := range entries(r) {
			var deal ListedDeal
			if err == nil {
				deal.Line = lines[0].number
				deal.Position, err = readEntry(lines)
			}
			if !yield(deal, err) || err != nil {
				return
			}
		}
	}
}

// entries groups a file's lines by deal.
func entries(r io.Reader) iter.Seq2[[]line, error] {
	return func(yield func([]line, error) bool) {
		var entry []line
		isTitle := func(l line) bool { return !gameLine().MatchString(l.text) && isDealTitle(l) }
		for l, err := range skipStreamTitles(scan(r, maxLineSize), isTitle, "a deal") {
			if err != nil {
				yield(nil, err)
				return
			}
			if l.text == "" {
				continue
			}
			if len(entry) > 0 && startsDeal(l) {
				break // the board before it is short of columns
			}
			if entry = append(entry, l); talonLine().MatchString(entry[0].text) && len(entry) <= engine.NumColumns {
				continue
			}
			if !yield(entry, nil) {
				return
			}
			entry = nil
		}
		if len(entry) > 0 {
			yield(entry, nil)
		}
	}
}

// startsDeal reports whether the line is a whole deal, or starts one of Klondike-Solver's entries.
func startsDeal(l line) bool {
	return talonLine().MatchString(l.text) || gameLine().MatchString(l.text) || digitsLine().MatchString(l.text) ||
		strings.Contains(l.text, "|") || count(fields(l.text), isCard) == engine.DeckSize
}

func readEntry(lines []line) (engine.Position, error) {
	first := lines[0]
	switch {
	case gameLine().MatchString(first.text):
		return readGame(first)
	case isBoardLine(first) && !talonLine().MatchString(first.text):
		return engine.Position{}, first.errorf("in a file of many deals, board text is a Talon: line and seven columns")
	}
	return new(table).read(lines)
}

func readGame(l line) (engine.Position, error) {
	p, err := numbering.Deal("klondike-solver", gameLine().FindStringSubmatch(l.text)[1])
	if err != nil {
		return p, l.errorf("%w", err)
	}
	return p, nil
}
