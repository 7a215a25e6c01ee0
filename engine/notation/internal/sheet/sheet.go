// Package sheet guesses which cells of a list are seeds, and undoes what spreadsheets do to them. Whatever could be read
// in two ways is refused. Add no more guesses: one seed to a line always works.
package sheet

import (
	"slices"
	"strings"

	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/title"
)

// A Sheet is what the rows so far have shown of a list's shape.
type Sheet struct {
	Lines *input.Scanner
	Notef func(format string, args ...any)

	headings *Row // the latest row that named a seed column among others
	column   int  // that column
	unlinked bool // a row has ended without a comma, so the rows are not one wrapped list
	noted    bool // that a wrapped list may be meant as columns
	held     Row  // a row of several numbers, which are all seeds only if it is the last
}

var (
	isSeedHeading  = input.Matcher(`(?i)^seeds?(?:[ _]?(?:number|no\.?|id))?:?$`) // Seed; seed_id
	isNamedNumber  = input.Matcher(`^\W*\pL+\W+[0-9]+\W*$`)                       // seed,4
	startsLikeSeed = input.Matcher(`(?i)^[='"#]*(?:ms)?[-+−]?[0-9]`)              // even 12abc, which must not pass for a title
	isVerdict      = input.Matcher(`(?i)^(?:winnable|unwinnable|unknown)$`)
	isTotalLabel   = input.Matcher(`(?i)^(?:(?:grand |sub)?totals?|sum|average|mean|count):?$`)
	// IsErrorValue holds for what a spreadsheet shows in place of a value, such as #N/A or #DIV/0!. It is no comment.
	IsErrorValue = input.Matcher(`^#(?:N/A|[A-Z/0]+[!?]|#+[\t;,])`)
)

// IsHeadings reports whether the row heads a column of seeds. "Seeds to try" and "Seed #4" do not.
func (r Row) IsHeadings() bool {
	return slices.ContainsFunc(r.Cells, isSeedHeading) && (r.separator != ' ' || len(r.Filled()) == 1 || r.has("verdict")) &&
		!isNamedNumber(r.Text) && !title.IsGameNumber(r.Comment())
}

// MayBeTitle reports whether a row that is not empty is words, and neither headings nor a mistyped seed.
func (r Row) MayBeTitle() bool {
	return title.IsWordsOrRuler(r.Text) && !r.IsHeadings() && !startsLikeSeed(r.Filled()[0])
}

func (r Row) has(heading string) bool {
	return slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.EqualFold(cell, heading) })
}

// only is the row with just these cells.
func (r Row) only(cells ...string) Row { return Row{r.Line, cells, r.separator} }

// Seeds is the row with only the cells that hold seeds, if it has any. The row must not be empty.
func (s *Sheet) Seeds(r Row) (Row, error) {
	switch {
	case r.IsHeadings():
		return Row{}, s.takeHeadings(r)
	case s.held.Cells != nil:
		return Row{}, severalNumbers(s.held)
	case s.headings != nil:
		return s.seedUnderHeading(r)
	}
	return s.seedsWithoutHeading(r)
}

// LastSeeds is the seeds that were held back until the end of the list, if there are any.
func (s *Sheet) LastSeeds() Row { return s.held }

func (s *Sheet) takeHeadings(r Row) error {
	s.headings, s.column = &r, slices.IndexFunc(r.Cells, isSeedHeading)
	switch other := slices.IndexFunc(r.Cells[s.column+1:], isSeedHeading); {
	case other >= 0:
		return r.Errorf("columns %d and %d are both headed seed", s.column+1, s.column+other+2)
	case r.has("line") && r.has("verdict"):
		return r.Errorf("batch --deals wrote this table, so its seed column holds line numbers: give the deals to --deals")
	case len(r.Cells) == 1:
		s.headings = nil // with no other column, it says nothing of the rows' shape
	}
	return nil
}

func (s *Sheet) seedUnderHeading(r Row) (_ Row, err error) {
	if len(r.Cells) <= s.column { // what passed for a comment may be part of a cell, as in "Game #4,42"
		r.Text = strings.TrimSpace(r.Raw)
		r, err = s.Cut(r.Line)
	}
	switch width := len(s.headings.Cells); {
	case err != nil:
		return Row{}, err
	case len(r.Cells) > width && strings.Join(r.Cells[width:], "") != "":
		return Row{}, r.Errorf("there are %d cells under %d headings: quote any cell with a %q in it",
			len(r.Cells), width, r.separator)
	case slices.ContainsFunc(r.Cells[:min(s.column, len(r.Cells))], isTotalLabel):
		return Row{}, r.Errorf("this looks like a row of totals, not a seed: delete it, or put a # before it")
	case s.column >= len(r.Cells) || r.Cells[s.column] == "":
		return Row{}, r.Errorf("the seed column is empty")
	}
	return r.only(r.Cells[s.column]), nil
}

// seedsWithoutHeading takes the first cell of "5,easy" or "5,winnable,10,20". Several numbers, as in "1,55", may be an
// index and a seed, so they are all seeds only if the file is one list: every row but the last must end in a comma.
func (s *Sheet) seedsWithoutHeading(r Row) (Row, error) {
	cells := r.Filled()
	numbers := slice.Count(cells, startsLikeSeed)
	list, endsInComma := strings.CutSuffix(r.Text, ",")
	continuesList := !s.unlinked
	s.unlinked = s.unlinked || !endsInComma || strings.HasSuffix(list, ",") // "5,," has empty cells
	switch {
	case len(cells) == 1 || isVerdict(cells[1]) || numbers <= 1 && r.separator != ' ':
		return r.only(cells[0]), nil
	case numbers <= 1:
		return Row{}, r.Errorf("%s is more than a seed: put a # before a title or a note", input.Quote(r.Text))
	case !s.noted && (isGrouped(r.Text) || isGrouped(list) && len(cells[0]) < 3): // "1,000" or "1,000,", but not "101,102,"
		return Row{}, r.Errorf("%s may be one seed or several: write each on its own line, in digits alone", input.Quote(r.Text))
	case numbers < len(cells) || !continuesList:
		return Row{}, severalNumbers(r)
	case s.unlinked:
		s.held = r.only(cells...)
		return Row{}, nil
	case !s.noted && !strings.Contains(r.Text, ", "):
		s.noted = true
		s.Notef("line %d ends in a comma, so every number is read as a seed: in a table, head the seeds with \"seed\"", r.Number)
	}
	return r.only(cells...), nil
}

func severalNumbers(r Row) error {
	return r.Errorf("this row has several numbers: put one seed on each line, end each line of a wrapped list with a comma, " +
		"or head the seeds' column with \"seed\"")
}
