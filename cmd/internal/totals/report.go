package totals

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer/words"
)

// A Report is the totals of some run files, or a comparison of two sets of them.
type Report struct {
	totalsJSON
	Overlap       int64       `json:"overlap"`
	Missing       int64       `json:"missing"`
	MissingSeeds  []string    `json:"missing_seeds"`
	MissingShards []string    `json:"missing_shards"`
	Unfinished    []string    `json:"unfinished"`
	Against       *Report     `json:"against,omitempty"`
	Paired        *pairedJSON `json:"paired,omitempty"`
}

// OfReport sums up what was read from run files.
func OfReport(r *report.Report) *Report {
	object := ofSummary(&r.Summary)
	if r.Against != nil {
		object.Against, object.Paired = ofSummary(r.Against), newPairedJSON(r)
	}
	return object
}

func ofSummary(s *report.Summary) *Report {
	list := func(items []string) []string { return append([]string{}, items...) } // [] and never null
	return &Report{
		totalsJSON: newTotalsJSON(s, float64(s.Micros.Sum)/1e6), Overlap: s.Repeats, Missing: s.Missing.Deals,
		MissingSeeds: list(s.Missing.Seeds), MissingShards: list(s.Missing.Shards), Unfinished: list(s.Missing.Unfinished),
	}
}

// Text is the counts and the win rate, with the effort or the comparison.
func (r *Report) Text(words.Style) string {
	var s sheet
	s.WriteString(only(r.Against != nil, "First\n"))
	s.totals(r.summary)
	s.WriteString(r.Gaps())
	if r.Against != nil {
		s.WriteString("\nSecond\n")
		s.totals(r.Against.summary)
		s.WriteString(r.Against.Gaps())
		s.paired(r.Paired, MeasureTitle(r.summary))
	} else if r.Deals > 0 {
		s.effort(r)
	}
	return s.String()
}

// Gaps is only the part of the text that says what the files lack.
func (r *Report) Gaps() string {
	const named = 10
	var s sheet
	list := func(label string, items []string, more bool) {
		if len(items) > 0 {
			text := strings.Join(items[:min(named, len(items))], ", ")
			s.line(label, printable(text)+only(more || len(items) > named, " and more"))
		}
	}
	s.countIfAny("Missing deals", r.Missing, "")
	list("Missing seeds", r.MissingSeeds, r.summary.Missing.MoreSeeds)
	list("Missing shards", r.MissingShards, false)
	list("Unfinished", r.Unfinished, false)
	return s.String()
}

// effort adds a table of the time and the nodes that a deal took.
func (s *sheet) effort(r *Report) {
	const columns = "%-10s %-10s %-10s %-10s %-12s %s"
	row := func(v spreadJSON, show func(int64) string) string {
		return fmt.Sprintf(columns, show(int64(v.Mean+0.5)), show(v.Median), show(v.P90), show(v.P99), show(v.P999), show(v.Max))
	}
	s.line("Solving time", seconds(r.Seconds)+"\n")
	s.line("Per deal", fmt.Sprintf(columns, "mean", "median", "90%", "99%", "99.9%", "worst"))
	s.line("Time", row(r.Micros, Micros))
	s.line("Nodes", row(r.Nodes, humanize.Comma))
}
