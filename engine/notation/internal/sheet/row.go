package sheet

import (
	"encoding/csv"
	"strconv"
	"strings"

	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
)

// A Row is a line cut into cells.
type Row struct {
	input.Line
	Cells     []string
	separator rune
}

// Filled is the cells that are not empty.
func (r Row) Filled() []string {
	return slice.Filter(r.Cells, func(cell string) bool { return cell != "" })
}

// Cut cuts a line into cells. If a quoted cell runs on, it takes more lines from the scanner.
func (s *Sheet) Cut(l input.Line) (r Row, err error) {
	text := strings.Repeat("\t", strings.Count(l.Indent(), "\t")) + l.Text // those tabs are empty cells
	r = Row{Line: l, separator: s.separatorOf(text)}
	r.Cells, err = cutCells(text, r.separator)
	if runsOn := err == nil && strings.HasSuffix(r.Cells[len(r.Cells)-1], "\n"); runsOn {
		for quotes := strings.Count(text, `"`); quotes%2 == 1; quotes += strings.Count(s.Lines.Line.Raw, `"`) {
			if len(text) > s.Lines.Limit || !s.Lines.Next() {
				return r, l.Errorf("a quote opens here and does not close")
			}
			text += "\n" + s.Lines.Line.Raw
		}
		r.Cells, err = cutCells(text, r.separator)
	}
	r.Cells = slice.Map(r.Cells, strings.TrimSpace)
	return r, err
}

var quotedText = input.Pattern(`"[^"]*"`)

// separatorOf is that of the headings or, if there are none, the likeliest one in the text.
func (s *Sheet) separatorOf(text string) rune {
	if s.headings != nil {
		return s.headings.separator
	}
	unquoted := quotedText().ReplaceAllString(text, "")
	for _, separator := range "\t;,|" {
		if strings.ContainsRune(unquoted, separator) {
			return separator
		}
	}
	return ' '
}

func cutCells(text string, separator rune) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(text + "\n"))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	return reader.Read()
}

var (
	isGrouped    = input.Matcher(`^-?[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:\.[0-9]{3})+|(?:[\pZ'’_][0-9]{3})+)$`) // 1,234 or 1 234
	groupMark    = input.Pattern(`[^-0-9]`)
	zeroDecimals = input.Pattern(`^(-?[0-9]+)[.,]0+$`)                               // 1234.0
	scientific   = input.Pattern(`(?i)^(-?[0-9])(?:[.,]([0-9]+))?e\+?([0-9]{1,2})$`) // 1.234E+03
)

// WholeNumber undoes the ways in which spreadsheets write a whole number. Any other text comes back as it is.
func (r Row) WholeNumber(cell string) (string, error) {
	if strings.Trim(cell, "0123456789") == "" {
		return cell, nil
	}
	cell = strings.Replace(strings.Trim(cell, `='"`), "−", "-", 1)
	const keptDigits = 15 // by a spreadsheet
	grouped, decimals := isGrouped(cell), zeroDecimals().FindStringSubmatch(cell)
	switch parts := scientific().FindStringSubmatch(cell); {
	case parts != nil: // it is taken only if it shows all its digits
		units, fraction := parts[1], parts[2]
		if power, _ := strconv.Atoi(parts[3]); power > len(fraction) || power >= keptDigits {
			return "", r.Errorf("%s may have been rounded by a spreadsheet: format the column as text", input.Quote(cell))
		} else if strings.Trim(fraction[power:], "0") == "" {
			return units + fraction[:power], nil
		}
	case grouped && decimals != nil && (r.separator == ';' || strings.Contains(cell, ".")):
		return "", r.Errorf("%s may be %s or %[2]s000: write it in digits alone", input.Quote(cell), decimals[1])
	case grouped:
		return groupMark().ReplaceAllString(cell, ""), nil
	case decimals != nil:
		return decimals[1], nil
	}
	return cell, nil
}
