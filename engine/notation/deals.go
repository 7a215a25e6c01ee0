package notation

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"strings"

	"klondike/engine"
	"klondike/engine/numbering"
)

const maxLineSize = 64 << 10 // in a list of seeds or deals

var errStopped = errors.New("no more items are wanted")

// stream is the items that read emits, and then its error, if any.
func stream[T any](read func(emit func(T) error) error) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		err := read(func(item T) error {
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

// A ListedDeal is one deal of a file of many.
type ListedDeal struct {
	Line     int // where it starts, from 1
	Position engine.Position
}

// Deals streams a file of many deals. Each is a line in any Format but Board; or, as in the files of
// Klondike-Solver and KSolve, "Game: N" for a seed of that numbering, or board text that starts with its stock.
// The sequence ends after its first error.
func (r Reader) Deals(file io.Reader) iter.Seq2[ListedDeal, error] {
	return stream(func(emit func(ListedDeal) error) (err error) {
		var above titles
		refuseNumbers := func() error { return above.refuseNumbers("a deal", "give seeds to --seeds") }
		s, started, doubted := newScanner(file, maxLineSize), false, map[string]bool{}
		for err == nil && s.nextWithText() {
			c := cutLabel(s.line)
			if !started && !c.startsDeal() && !isJSON(s.line.text) && (c.label == wordsLabel || isRuler(s.line.text)) {
				err = above.add(s.line, "a deal")
				continue
			}
			if err := refuseNumbers(); err != nil && dealNumber().MatchString(c.text) {
				return err
			}
			r.skipTitles(above)
			started, above = true, nil
			deal := ListedDeal{Line: c.number}
			t := table{Reader: r, doubted: doubted}
			deal.Position, err = t.position(t.readEntry(c, s))
			switch {
			case errors.Is(err, errNoLayout) || errors.As(err, new(unknownFormat)):
				return c.isNot("a deal in a format that klondike reads: a list has one deal to a line, as deal --format line writes it")
			case err == nil && t.Rules != r.Rules:
				return c.errorf("this game has other rules than the batch: %v. Give the rule flags that are to be played", t.Rules)
			case err == nil:
				err = emit(deal)
			}
		}
		if err = cmp.Or(s.err(), err); err == nil && above != nil {
			return cmp.Or(refuseNumbers(), above[0].isNot("a deal"))
		}
		return err
	})
}

// readEntry reads the deal that starts at a line, and takes any further lines of it from the scanner.
func (t *table) readEntry(first cardLine, s *scanner) error {
	if isJSON(s.line.text) && !strings.HasSuffix(s.line.text, "}") {
		return first.errorf("a list has one deal to a line, and this JSON does not end on its line: " +
			"put each deal's object on one, or give a single deal to --file")
	} else if isJSON(s.line.text) {
		return t.readJSON([]line{s.line})
	}
	lines, isBoard := []cardLine{first}, first.label == stockLabel || first.label == backwardsLabel
	if first.isLabelled() && !isBoard {
		return first.errorf("in a file of many deals, board text is a Talon: line and seven columns")
	}
	isShort := func() bool {
		return len(lines) <= engine.NumColumns || max(len(lines), count(allTokens(lines), token.isCard)) < engine.DeckSize
	}
	for isBoard && isShort() && s.nextWithText() && !cutLabel(s.line).startsDeal() {
		lines = append(lines, cutLabel(s.line))
	}
	return t.readCards(lines)
}

var dealNumber = pattern(`(?i)^(g|game|r|ran)(?:\s*:\s*|\s+)(-?[0-9]\S*)$`)

func (t *table) readDealNumber(l line) error {
	parts := dealNumber().FindStringSubmatch(l.text)
	if strings.EqualFold(parts[1][:1], "r") {
		return l.errorf("%s is in a numbering of KSolve's that is not supported: give the board that KSolve prints", quote(l.text))
	}
	p, err := numbering.Deal("klondike-solver", parts[2])
	if err != nil {
		return l.errorf("%w", err)
	}
	return t.readLine(tokenise(l.with(writeLine(&p))))
}
