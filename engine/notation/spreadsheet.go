package notation

import (
	"encoding/csv"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// records is the lines of a table, with those joined that a quoted cell runs over.
func records(r io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		var start line // of an unfinished record
		var joined strings.Builder
		for l, err := range scan(r, maxLineSize) {
			odd := strings.Count(l.text, `"`)%2 == 1
			switch {
			case err != nil || joined.Len() == 0 && (!odd || !opensQuote().MatchString(l.text)):
			case joined.Len() == 0:
				start = l
				joined.WriteString(l.text)
				continue
			case joined.Len() > maxLineSize:
				err = start.errorf("a quote opens here and does not close")
			default:
				if joined.WriteString("\n" + l.text); !odd {
					continue
				}
				l, l.text = start, joined.String()
				joined.Reset()
			}
			if !yield(l, err) || err != nil {
				return
			}
		}
		if joined.Len() > 0 {
			yield(line{}, start.errorf("a quote opens here and does not close"))
		}
	}
}

var (
	// errorValue matches what a spreadsheet shows in place of a value. It starts with #, but is no comment.
	errorValue = pattern(`^#(?:N/A|[A-Z/0]+[!?]|#+[\t;,])`)
	totalLabel = pattern(`(?i)^(?:(?:grand |sub)?totals?|sum|average|mean|count):?$`)
)

// A row is a line cut into cells.
type row struct {
	line
	separator rune
	cells     []string
}

var (
	opensQuote = pattern(`(?:^|[\t;,]) *"(?:[^"]|"")*$`)
	quotedText = pattern(`"[^"]*"`)
)

// splitRow cuts a line at the separator or, if that is 0, at the likeliest one in it.
func splitRow(l line, separator rune) row {
	if separator == 0 {
		unquoted := strings.Repeat("\t", l.indent) + quotedText().ReplaceAllString(l.text, "")
		separator = likeliestSeparator(unquoted)
	}
	r := row{line: l, separator: separator}
	if strings.Contains(l.text, `"`) {
		reader := csv.NewReader(strings.NewReader(l.text))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		r.cells, _ = reader.Read() // with lazy quotes, every line is a record
	} else {
		r.cells = strings.Split(l.text, string(separator))
	}
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimSpace(cell)
	}
	switch separator {
	case '\t':
		r.cells = append(make([]string, l.indent), r.cells...)
	case ' ':
		r.cells = r.filled()
	}
	return r
}

func likeliestSeparator(text string) rune {
	for _, separator := range "\t;,|" {
		if strings.ContainsRune(text, separator) {
			return separator
		}
	}
	return ' '
}

func isFilled(cell string) bool { return cell != "" }

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return !isFilled(cell) })
}

var (
	groupedDigits = pattern(`^-?[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:\.[0-9]{3})+|(?:[\pZ'’_][0-9]{3})+)$`)
	zeroDecimals  = pattern(`^(-?[0-9]+)[.,]0+$`)
	exponent      = pattern(`(?i)^(-?[0-9])(?:[.,]([0-9]+))?e\+?([0-9]{1,2})$`)
	groupMark     = pattern(`[^-0-9]`)
)

// wholeNumber undoes the ways in which spreadsheets write a whole number.
func (r row) wholeNumber(cell string) (string, error) {
	if strings.Trim(cell, "0123456789") == "" {
		return cell, nil
	}
	cell = strings.Replace(strings.Trim(cell, `='"`), "−", "-", 1)
	grouped, decimals := groupedDigits().MatchString(cell), zeroDecimals().FindStringSubmatch(cell)
	switch {
	case exponent().MatchString(cell):
		return r.expandExponent(cell)
	case grouped && decimals != nil && (r.separator == ';' || strings.Contains(cell, ".")):
		return "", r.errorf("%s may be %s or %[2]s000: write it in digits alone", quote(cell), decimals[1])
	case grouped:
		return groupMark().ReplaceAllString(cell, ""), nil
	case decimals != nil:
		return decimals[1], nil
	}
	return cell, nil
}

// expandExponent takes a number such as 1.995E+03 only if it shows all its digits.
func (r row) expandExponent(cell string) (string, error) {
	const floatDigits = 15 // that a spreadsheet keeps
	parts := exponent().FindStringSubmatch(cell)
	first, rest := parts[1], parts[2]
	power, _ := strconv.Atoi(parts[3])
	if power > len(rest) || power >= floatDigits {
		return "", r.errorf("%s may have been rounded by a spreadsheet: format the column as text", quote(cell))
	}
	if strings.Trim(rest[power:], "0") != "" {
		return cell, nil // not a whole number
	}
	return first + rest[:power], nil
}
