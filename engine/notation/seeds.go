package notation

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"

	"klondike/engine/numbering"
)

// A ListedSeed is one seed of a list.
type ListedSeed struct {
	Line int // from 1
	Seed numbering.Seed
}

// Seeds streams a list of seeds in the named numbering: one to a line, on one line that may be wrapped after commas, or
// the "seed" column of a table, such as a spreadsheet's CSV or our own. The sequence ends after its first error.
func (r Reader) Seeds(file io.Reader, numberingName string) iter.Seq2[ListedSeed, error] {
	return stream(func(emit func(ListedSeed) error) error {
		s := seedList{Reader: r, scanner: newScanner(file, maxLineSize), numbering: numberingName, emit: emit}
		err := numbering.Check(numberingName)
		for err == nil && s.next() {
			err = s.readLine(s.line)
		}
		switch err = cmp.Or(s.err(), err); {
		case err == nil && s.above != nil:
			return cmp.Or(s.refuseNumberedTitles(), s.above[0].isNot("a seed"))
		case err == nil && s.held != nil:
			return s.emitCells(*s.held, s.held.filled()...)
		}
		return err
	})
}

type seedList struct {
	Reader
	*scanner
	numbering string
	emit      func(ListedSeed) error

	started bool   // the titles are over
	above   titles // until they are
	header  *row   // the latest row that named a seed column
	column  int
	broken  bool // a row has ended without a comma, so the rows are not one wrapped list
	warned  bool // that a wrapped list may be a table
	held    *row // a row of several numbers, which are all seeds only if no other row follows
}

var (
	isSeedHeading = matcher(`(?i)^seeds?(?:[ _]?(?:number|no\.?|id))?:?$`)
	isNamedNumber = matcher(`^\W*\pL+\W+[0-9]+\W*$`)
	// startsLikeSeed is loose, so that a mistyped seed is reported and not skipped as a title.
	startsLikeSeed = matcher(`(?i)^[='"#]*(?:ms)?[-+−]?[0-9]`)
	isVerdict      = matcher(`(?i)^(?:winnable|unwinnable|unknown)$`)
	isTotalLabel   = matcher(`(?i)^(?:(?:grand |sub)?totals?|sum|average|mean|count):?$`)
	hashedNumber   = pattern(`^#[0-9][-_., 0-9]*$`)
	// isErrorValue holds for what a spreadsheet shows in place of a value. It starts with #, but is no comment.
	isErrorValue = matcher(`^#(?:N/A|[A-Z/0]+[!?]|#+[\t;,])`)
)

func (s *seedList) readLine(l line) error {
	switch comment := l.comment(); {
	case l.text == "" && isErrorValue(comment):
		return l.errorf("%s starts with a spreadsheet's error value, not a seed", quote(comment))
	case l.text == "" && s.numbering == "pysol" && hashedNumber().MatchString(comment):
		return l.errorf("%s may be a PySol game or a comment: drop the #, or put a space after it", quote(comment))
	case l.text == "":
		return nil
	}
	r, err := s.readRow(l, s.header)
	cells := r.filled()
	if err != nil || len(cells) == 0 {
		return err
	}
	isHeader := slices.ContainsFunc(cells, isSeedHeading) && (r.separator != ' ' || len(cells) == 1 || r.isHeaded("verdict")) &&
		!isNamedNumber(l.text) && !hashedNumber().MatchString(l.comment())
	if !s.started && !isHeader && (isProse(l.text) || isRuler(l.text)) && !startsLikeSeed(cells[0]) {
		return s.above.add(l, "a seed")
	} else if err := s.refuseNumberedTitles(); err != nil && !isHeader {
		return err
	}
	s.skipTitles(s.above)
	switch s.started, s.above = true, nil; {
	case isHeader:
		return s.readHeader(r)
	case s.held != nil:
		return severalNumbers(*s.held)
	case s.header != nil:
		return s.readTableRow(r)
	}
	return s.readBareRow(r, cells)
}

func (s *seedList) refuseNumberedTitles() error {
	return s.above.refuseNumbers("a seed", "write the seed alone (but give lines of Game: N to --deals)")
}

func (r row) isHeaded(name string) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return strings.EqualFold(cell, name) })
}

func (s *seedList) readHeader(r row) error {
	s.header, s.column = &r, slices.IndexFunc(r.cells, isSeedHeading)
	if other := slices.IndexFunc(r.cells[s.column+1:], isSeedHeading); other >= 0 {
		return r.errorf("columns %d and %d are both headed seed", s.column+1, s.column+other+2)
	} else if r.isHeaded("line") && r.isHeaded("verdict") {
		return r.errorf("batch --deals wrote this table, so its seed column holds line numbers: give the deals to --deals")
	} else if len(r.cells) == 1 {
		s.header = nil // the rows are read as if they had no heading
	}
	return nil
}

func (s *seedList) readTableRow(r row) (err error) {
	if len(r.cells) <= s.column { // what passed for a comment may be part of a cell, as in Game #4
		r.text = strings.TrimSpace(r.raw)
		r, err = s.readRow(r.line, s.header)
	}
	switch width := len(s.header.cells); {
	case err != nil:
		return err
	case len(r.cells) > width && strings.Join(r.cells[width:], "") != "":
		return r.errorf("there are %d cells under %d headings: quote any cell with a %q in it", len(r.cells), width, r.separator)
	case slices.ContainsFunc(r.cells[:min(s.column, len(r.cells))], isTotalLabel):
		return r.errorf("this looks like a row of totals, not a seed: delete it, or put a # before it")
	case s.column >= len(r.cells) || r.cells[s.column] == "":
		return r.errorf("the seed column is empty")
	}
	return s.emitCells(r, r.cells[s.column])
}

// readBareRow reads a row that has no heading to say which cell is the seed.
func (s *seedList) readBareRow(r row, cells []string) error {
	continued, list := !s.broken, strings.TrimSuffix(r.text, ",")
	s.broken = s.broken || list == r.text || strings.HasSuffix(list, ",")
	switch numbers := count(cells, startsLikeSeed); {
	case len(cells) == 1 || isVerdict(cells[1]) || numbers <= 1 && r.separator != ' ':
		return s.emitCells(r, cells[0])
	case numbers <= 1:
		return r.errorf("%s is more than a seed: put a # before a title or a note", quote(r.text))
	case !s.warned && (isGrouped(r.text) || isGrouped(list) && len(cells[0]) < 3):
		return r.errorf("%s may be one seed or several: write each on its own line, in digits alone", quote(r.text))
	case numbers < len(cells) || !continued:
		return severalNumbers(r)
	case s.broken:
		s.held = &r
		return nil
	}
	if !strings.Contains(r.text, ", ") && !s.warned {
		s.warned = true
		s.notef("line %d ends in a comma, so every number is read as a seed: in a table, head the seeds with \"seed\"", r.number)
	}
	return s.emitCells(r, cells...)
}

func severalNumbers(r row) error {
	return r.errorf("this row has several numbers: put one seed on each line, end each line of a wrapped list with a comma, " +
		"or head the seeds' column with \"seed\"")
}

func (s *seedList) emitCells(r row, cells ...string) error {
	for _, cell := range cells {
		text, err := r.wholeNumber(cell)
		if err != nil {
			return err
		}
		seed, err := numbering.ParseSeed(s.numbering, text)
		if err != nil {
			return r.errorf("%w", err)
		}
		if err := s.emit(ListedSeed{r.number, seed}); err != nil {
			return err
		}
	}
	return nil
}
