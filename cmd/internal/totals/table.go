package totals

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer/words"
)

// A Table sets runs side by side, with a row for each kind.
type Table struct {
	Rows []*Report `json:"rows"`
}

// OfTable has a row for each summary.
func OfTable(summaries []*report.Summary) (t Table) {
	for _, s := range summaries {
		t.Rows = append(t.Rows, ofSummary(s))
	}
	return t
}

// A cell is one row's text in the column with that heading.
type cell struct {
	heading string
	numeric bool
	text    string
}

func (t Table) cells(s *report.Summary) []cell {
	mixed := slices.ContainsFunc(t.Rows, func(r *Report) bool { return r.summary.Numbering != s.Numbering })
	headline, won, gain := meanValue(s).as("%.2f", 1), shownPlayerWins(s), shownReturn(s)
	if s.Measure.Name == "" && s.Deals() > 0 {
		headline = shownWinRate(s)
	}
	return []cell{
		{"Rules", false, s.PlayedRules().String()},
		{"Numbering", false, only(mixed, s.Numbering)},
		{"Measure", false, s.Measure.String()},
		{"Deals", true, humanize.Comma(s.Deals())},
		{"Winnable", true, humanize.Comma(s.Winnable)},
		{"Win rate or mean", true, headline.mean}, {"95% interval", false, headline.interval},
		{"Player won", true, won.mean}, {"Its interval", false, won.interval},
		{"Vegas return", true, gain.mean}, {"Its interval", false, gain.interval},
		{"Unknown", true, humanize.Comma(s.Unknown)},
		{"Inexact", true, only(s.Measure.Name != "", humanize.Comma(s.Values.Inexact))},
	}
}

// Text is the table in Markdown, with its columns lined up. A column whose cells are all empty is left out.
func (t Table) Text(words.Style) string {
	var rows [][]cell
	for _, r := range t.Rows {
		rows = append(rows, t.cells(r.summary))
	}
	lines := make([]string, 2+len(rows))
	for i, column := range rows[0] {
		var texts []string
		width := len(column.heading)
		for _, row := range rows {
			text := strings.ReplaceAll(printable(row[i].text), "|", `\|`)
			texts, width = append(texts, text), max(width, utf8.RuneCountInString(text))
		}
		if strings.Join(texts, "") == "" {
			continue
		}
		format, rule := "| %-*s ", strings.Repeat("-", width)
		if column.numeric {
			format, rule = "| %*s ", rule[1:]+":"
		}
		for line, text := range append([]string{column.heading, rule}, texts...) {
			lines[line] += fmt.Sprintf(format, width, text)
		}
	}
	return strings.Join(lines, "|\n") + "|\n"
}

// Gaps says what the files of each row lack, if anything.
func (t Table) Gaps() string {
	var s sheet
	for i, r := range t.Rows {
		if gaps := r.Gaps(); gaps != "" {
			s.line(fmt.Sprint("Row ", i+1), r.Rules.String())
			s.WriteString(gaps)
		}
	}
	return s.String()
}
