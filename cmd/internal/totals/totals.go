// Package totals holds the answers of batch, report and bench. They are kept apart from package answer because they
// rest on run files, and so on SQLite.
package totals

import (
	"time"

	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer/words"
)

// A Batch is the totals of a batch.
type Batch struct {
	totalsJSON
	Resumed int64 `json:"resumed"`

	summary *report.Summary
	elapsed time.Duration
}

// OfBatch sums up a batch, some of whose deals were recalled from its run file.
func OfBatch(s *report.Summary, recalled int64, elapsed time.Duration) Batch {
	return Batch{newTotalsJSON(s, elapsed.Seconds()), recalled, s, elapsed}
}

// Text is the counts, the win rate and the pace.
func (b Batch) Text(words.Style) string {
	var s sheet
	s.summary(b.summary)
	s.pace(b.Deals-b.Resumed, b.Resumed, b.elapsed)
	return s.String()
}

// A Report is the totals of some run files, or a comparison of two sets of them.
type Report struct {
	*reportJSON
	read *report.Report
}

// OfReport sums up what was read from run files.
func OfReport(r *report.Report) Report { return Report{newReportJSON(r), r} }

// Text is the counts and the win rate, with the effort or the comparison.
func (r Report) Text(words.Style) string {
	var s sheet
	describe := func(heading string, summary *report.Summary) {
		s.WriteString(heading)
		s.summary(summary)
		s.missing(summary.Missing)
	}
	if r.read.Against == nil {
		describe("", &r.read.Summary)
		s.effort(&r.read.Totals)
	} else {
		describe("First\n", &r.read.Summary)
		describe("\nSecond\n", r.read.Against)
		s.WriteString("\n")
		s.pairedWins(r.Paired)
		if r.Paired.Measure != nil {
			s.WriteString("\n")
			s.pairedValues(MeasureTitle(&r.read.Summary), r.Paired.Measure)
		}
	}
	return s.String()
}

// Gaps is only the part of the text that says what the files lack.
func (r Report) Gaps() string {
	var s sheet
	s.missing(r.read.Missing)
	return s.String()
}
