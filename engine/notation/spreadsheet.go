package notation

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
)

// A row is a line cut into cells.
type row struct {
	line
	separator rune
	cells     []string
}

var quotedText = pattern(`"[^"]*"`)

// readRow cuts a line at the separator of the header or, if there is none, at the likeliest one in it.
func (s *scanner) readRow(l line, header *row) (r row, err error) {
	text := strings.Repeat("\t", strings.Count(l.indent(), "\t")) + l.text // in a table, those tabs are empty cells
	r = row{line: l, separator: ' '}
	unquoted := quotedText().ReplaceAllString(text, "")
	if i := strings.IndexFunc("\t;,|", func(c rune) bool { return strings.ContainsRune(unquoted, c) }); header != nil {
		r.separator = header.separator
	} else if i >= 0 {
		r.separator = rune("\t;,|"[i])
	}
	r.cells, err = cutCells(text, r.separator)
	if err == nil && strings.HasSuffix(r.cells[len(r.cells)-1], "\n") { // a quoted cell runs on
		for quotes := strings.Count(text, `"`); quotes%2 == 1; quotes += strings.Count(s.line.raw, `"`) {
			if len(text) > s.limit || !s.next() {
				return r, l.errorf("a quote opens here and does not close")
			}
			text += "\n" + s.line.raw
		}
		r.cells, err = cutCells(text, r.separator)
	}
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimSpace(cell)
	}
	return r, err
}

func cutCells(text string, separator rune) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(text + "\n"))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	return reader.Read()
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

var (
	isGrouped    = matcher(`^-?[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:\.[0-9]{3})+|(?:[\pZ'’_][0-9]{3})+)$`)
	zeroDecimals = pattern(`^(-?[0-9]+)[.,]0+$`)
	exponent     = pattern(`(?i)^(-?[0-9])(?:[.,]([0-9]+))?e\+?([0-9]{1,2})$`)
	groupMark    = pattern(`[^-0-9]`)
)

// wholeNumber undoes the ways in which spreadsheets write a whole number.
func (r row) wholeNumber(cell string) (string, error) {
	if strings.Trim(cell, "0123456789") == "" {
		return cell, nil
	}
	cell = strings.Replace(strings.Trim(cell, `='"`), "−", "-", 1)
	const floatDigits = 15 // that a spreadsheet keeps
	grouped, decimals := isGrouped(cell), zeroDecimals().FindStringSubmatch(cell)
	switch parts := exponent().FindStringSubmatch(cell); {
	case parts != nil: // such as 1.995E+03, which is taken only if it shows all its digits
		if power, _ := strconv.Atoi(parts[3]); power > len(parts[2]) || power >= floatDigits {
			return "", r.errorf("%s may have been rounded by a spreadsheet: format the column as text", quote(cell))
		} else if strings.Trim(parts[2][power:], "0") == "" {
			return parts[1] + parts[2][:power], nil
		}
	case grouped && decimals != nil && (r.separator == ';' || strings.Contains(cell, ".")):
		return "", r.errorf("%s may be %s or %[2]s000: write it in digits alone", quote(cell), decimals[1])
	case grouped:
		return groupMark().ReplaceAllString(cell, ""), nil
	case decimals != nil:
		return decimals[1], nil
	}
	return cell, nil
}
