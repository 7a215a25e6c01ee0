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

// A Table sets runs side by side, a row for each kind.
type Table struct {
	Rows []*reportJSON `json:"rows"`

	summaries []*report.Summary
}

// OfTable has a row for each summary.
func OfTable(summaries []*report.Summary) Table {
	t := Table{summaries: summaries}
	for _, s := range summaries {
		t.Rows = append(t.Rows, newSummaryJSON(s))
	}
	return t
}

// A column is a heading, and the cell that it has for a summary. One whose cells are all empty is left out.
type column struct {
	heading string
	numeric bool
	cell    func(*report.Summary) string
}

func (t Table) columns() []column {
	mixed := slices.ContainsFunc(t.summaries, func(s *report.Summary) bool { return s.Numbering != t.summaries[0].Numbering })
	return []column{
		{"Rules", false, func(s *report.Summary) string { return s.Played().String() }},
		{"Numbering", false, func(s *report.Summary) string { return only(mixed, s.Numbering) }},
		{"Measure", false, func(s *report.Summary) string { return measureOf(s).String() }},
		{"Deals", true, func(s *report.Summary) string { return humanize.Comma(s.Deals()) }},
		{"Winnable", true, func(s *report.Summary) string { return humanize.Comma(s.Winnable) }},
		{"Win rate or mean", true, func(s *report.Summary) string { return figure(s).middle() }},
		{"95% interval", false, func(s *report.Summary) string { return figure(s).interval() }},
		{"Player won", true, func(s *report.Summary) string { return shownFairWins(s).middle() }},
		{"Its interval", false, func(s *report.Summary) string { return shownFairWins(s).interval() }},
		{"Vegas return", true, func(s *report.Summary) string { return shownReturn(s).middle() }},
		{"Its interval", false, func(s *report.Summary) string { return shownReturn(s).interval() }},
		{"Unknown", true, func(s *report.Summary) string { return humanize.Comma(s.Unknown) }},
		{"Inexact", true, func(s *report.Summary) string { return only(s.Measure != "", humanize.Comma(s.Values.Inexact)) }},
	}
}

// figure is the mean of the measure, or without one the win rate.
func figure(s *report.Summary) shown {
	if s.Measure != "" || s.Deals() == 0 {
		return shown{meanOf(s), func(x float64) string { return fmt.Sprintf("%.2f", x) }}
	}
	in := s.Interval()
	return shown{estimate{s.Rate(), in.Low, in.High}, func(x float64) string { return fmt.Sprintf("%.3f%%", 100*x) }}
}

// Text is the table in Markdown, with its columns lined up.
func (t Table) Text(words.Style) string {
	lines := make([]string, 2+len(t.summaries))
	for _, c := range t.columns() {
		cells, width := []string{c.heading, ""}, 0
		for _, s := range t.summaries {
			cells = append(cells, strings.ReplaceAll(printable(c.cell(s)), "|", `\|`))
		}
		if strings.Join(cells[1:], "") == "" {
			continue
		}
		for _, cell := range cells {
			width = max(width, utf8.RuneCountInString(cell))
		}
		if cells[1] = strings.Repeat("-", width); c.numeric {
			cells[1] = cells[1][1:] + ":"
		} else {
			width = -width
		}
		for i, cell := range cells {
			lines[i] += fmt.Sprintf("| %*s ", width, cell)
		}
	}
	return strings.Join(lines, "|\n") + "|\n"
}

// Gaps says what the files of each row lack, if anything.
func (t Table) Gaps() string {
	var all sheet
	for i, summary := range t.summaries {
		var gaps sheet
		if gaps.missing(summary.Missing); gaps.Len() > 0 {
			all.line(fmt.Sprint("Row ", i+1), "%v", summary.Played())
			all.WriteString(gaps.String())
		}
	}
	return all.String()
}
