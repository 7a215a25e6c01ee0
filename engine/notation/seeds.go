package notation

import (
	"cmp"
	"io"
	"iter"

	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/sheet"
	"klondike/engine/notation/internal/title"
	"klondike/engine/numbering"
)

// A ListedSeed is one seed of a list.
type ListedSeed struct {
	Line int // from 1
	Seed numbering.Seed
}

// Seeds streams a list of seeds in the named numbering. The sequence ends after its first error. The list may start
// with titles, such as "My hardest deals", and has one of three shapes:
//
//	a seed to a line    one list, wrapped after commas    a CSV with a column headed "seed"
//	5                   5, 12,                            name,seed
//	12                  1234                              Monday,5
func (r Reader) Seeds(file io.Reader, numberingName string) iter.Seq2[ListedSeed, error] {
	return stream(file, func(lines *input.Scanner, emit func(ListedSeed) error) error {
		list := seedList{
			Reader: r, numbering: numberingName, emit: emit,
			titles: title.Opening{Entry: "a seed", Advice: "write the seed alone (but give lines of Game: N to --deals)"},
			sheet:  sheet.Sheet{Lines: lines, Notef: r.notef},
		}
		err := numbering.Check(numberingName)
		for err == nil && lines.Next() {
			err = list.readLine(lines.Line)
		}
		if err := cmp.Or(lines.Err(), err, list.titles.EndOfFile()); err != nil {
			return err
		}
		return list.emitSeeds(list.sheet.LastSeeds())
	})
}

type seedList struct {
	Reader
	numbering string
	emit      func(ListedSeed) error
	titles    title.Opening
	sheet     sheet.Sheet
}

// readLine cuts a line into cells, sets it aside if it is a title, and otherwise emits its seeds.
func (s *seedList) readLine(l input.Line) error {
	if l.Text == "" {
		return s.checkComment(l)
	}
	row, err := s.sheet.Cut(l)
	if err != nil || len(row.Filled()) == 0 {
		return err
	}
	if !s.titles.Over {
		if row.MayBeTitle() {
			return s.titles.Add(l)
		}
		titles, err := s.titles.End(!row.IsHeadings())
		if err != nil {
			return err
		}
		s.skipTitles(titles...)
	}
	seeds, err := s.sheet.Seeds(row)
	if err != nil {
		return err
	}
	return s.emitSeeds(seeds)
}

// checkComment refuses a line that starts with # but may stand for a seed, which would be left out unnoticed.
func (s *seedList) checkComment(l input.Line) error {
	switch comment := l.Comment(); {
	case sheet.IsErrorValue(comment):
		return l.Errorf("%s starts with a spreadsheet's error value, not a seed", input.Quote(comment))
	case s.numbering == "pysol" && title.IsGameNumber(comment):
		return l.Errorf("%s may be a PySol game or a comment: drop the #, or put a space after it", input.Quote(comment))
	}
	return nil
}

func (s *seedList) emitSeeds(row sheet.Row) error {
	for _, cell := range row.Cells {
		digits, err := row.WholeNumber(cell)
		if err != nil {
			return err
		}
		seed, err := numbering.ParseSeed(s.numbering, digits)
		if err != nil {
			return row.Errorf("%w", err)
		}
		if err := s.emit(ListedSeed{row.Number, seed}); err != nil {
			return err
		}
	}
	return nil
}
