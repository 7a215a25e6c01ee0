package notation

import (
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

// Seeds streams a list of seeds in the named numbering: one to a line, all on one line, or the "seed" column of a
// table, such as a spreadsheet's CSV or our own. The sequence ends after its first error.
func Seeds(r io.Reader, numberingName string) iter.Seq2[ListedSeed, error] {
	return func(yield func(ListedSeed, error) bool) {
		list := seedList{numbering: numberingName, yield: yield}
		if err := list.read(r); err != nil {
			yield(ListedSeed{}, err)
		}
	}
}

type seedList struct {
	numbering string
	yield     func(ListedSeed, error) bool
	stopped   bool

	header *row // the latest row that named a seed column
	column int
	rows   int  // of data, so far
	held   *row // a first row of several numbers, which is a list of seeds only if no other row follows
}

var (
	seedHeading = pattern(`(?i)^seeds?(?:[ _]?(?:number|no\.?|id))?:?$`)
	// startsLikeSeed is loose, so that a mistyped seed is reported and not skipped as a title.
	startsLikeSeed = pattern(`(?i)^[='"#]*(?:ms)?[-+−]?[0-9]`)
	verdictWord    = pattern(`(?i)^(?:winnable|unwinnable|unknown)$`)
	hashedNumber   = pattern(`^#[0-9][-_., 0-9]*$`)
)

func (s *seedList) read(r io.Reader) error {
	if err := numbering.Check(s.numbering); err != nil {
		return err
	}
	for l, err := range skipStreamTitles(records(r), isSeedTitle, "a seed") {
		if err == nil {
			err = s.readLine(l)
		}
		if err != nil || s.stopped {
			return err
		}
	}
	if s.held != nil {
		return s.emit(*s.held, s.held.filled()...)
	}
	return nil
}

func isSeedTitle(l line) bool {
	r := splitRow(l, 0)
	cells := r.filled()
	return isProse(l.text) && len(r.headings()) == 0 && len(cells) > 0 && !startsLikeSeed().MatchString(cells[0])
}

// headings is the columns that are headed as seeds. A title such as "Seeds to try" heads none.
func (r row) headings() (columns []int) {
	for i, cell := range r.cells {
		if seedHeading().MatchString(cell) && (r.separator != ' ' || len(r.cells) == 1 || r.hasVerdictHeading()) {
			columns = append(columns, i)
		}
	}
	return columns
}

func (r row) hasVerdictHeading() bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return strings.EqualFold(cell, "verdict") })
}

func (s *seedList) readLine(l line) error {
	if l.text == "" {
		return s.checkComment(l)
	}
	r := splitRow(l, 0)
	if columns := r.headings(); len(columns) > 1 {
		return l.errorf("columns %d and %d are both headed seed", columns[0]+1, columns[1]+1)
	} else if len(columns) == 1 {
		s.header, s.column = &r, columns[0]
		return nil
	}
	if s.held != nil {
		return severalNumbers(*s.held)
	}
	s.rows++
	if s.header != nil && len(s.header.cells) > 1 {
		return s.readTableRow(l)
	}
	return s.readBareRow(r)
}

// checkComment refuses a line that starts with # but may have been meant as a seed.
func (s *seedList) checkComment(l line) error {
	switch {
	case errorValue().MatchString(l.remark):
		return l.errorf("%s starts with a spreadsheet's error value, not a seed", quote(l.remark))
	case s.numbering == "pysol" && hashedNumber().MatchString(l.remark):
		return l.errorf("%s may be a PySol game or a comment: drop the #, or put a space after it", quote(l.remark))
	}
	return nil
}

func (s *seedList) readTableRow(l line) error {
	r, width := splitRow(l, s.header.separator), len(s.header.cells)
	if len(r.cells) <= s.column { // what passed for a comment may be part of a cell, as in Game #4
		l.text += " " + l.remark
		r = splitRow(l, s.header.separator)
	}
	switch {
	case len(r.filled()) == 0:
		return nil
	case len(r.cells) > width && slices.ContainsFunc(r.cells[width:], isFilled):
		return r.errorf("there are %d cells under %d headings: quote any cell with a %q in it",
			len(r.cells), width, r.separator)
	case slices.ContainsFunc(r.cells[:min(s.column, len(r.cells))], totalLabel().MatchString):
		return r.errorf("this looks like a row of totals, not a seed: delete it, or put a # before it")
	case s.column >= len(r.cells) || r.cells[s.column] == "":
		return r.errorf("the seed column is empty")
	}
	return s.emit(r, r.cells[s.column])
}

// readBareRow reads a row that has no heading to say which cell is the seed.
func (s *seedList) readBareRow(r row) error {
	cells := r.filled()
	switch numbers := count(cells, startsLikeSeed().MatchString); {
	case len(cells) == 0:
		return nil
	case len(cells) == 1 || verdictWord().MatchString(cells[1]) || numbers <= 1 && r.separator != ' ':
		return s.emit(r, cells[0])
	case numbers <= 1:
		return r.errorf("%s is more than a seed: put a # before a title or a note", quote(r.text))
	case groupedDigits().MatchString(r.text):
		return r.errorf("%s may be one seed or several: write each on its own line, in digits alone", quote(r.text))
	case numbers == len(cells) && s.rows == 1:
		s.held = &r
		return nil
	}
	return severalNumbers(r)
}

func severalNumbers(r row) error {
	return r.errorf("this row has several numbers: put one seed on each line, or head the seeds' column with \"seed\"")
}

func (s *seedList) emit(r row, cells ...string) error {
	for _, cell := range cells {
		text, err := r.wholeNumber(cell)
		if err != nil {
			return err
		}
		seed, err := numbering.ParseSeed(s.numbering, text)
		if err != nil {
			return r.errorf("%w", err)
		}
		if s.stopped = !s.yield(ListedSeed{r.number, seed}, nil); s.stopped {
			break
		}
	}
	return nil
}
