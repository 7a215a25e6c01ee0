package totals

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch/report"
	"klondike/bench/stats"
)

// A pairedJSON compares two runs on the deals that both have.
type pairedJSON struct {
	Deals      int64   `json:"deals"`
	Both       int64   `json:"both"`
	FirstOnly  int64   `json:"first_only"`
	SecondOnly int64   `json:"second_only"`
	Neither    int64   `json:"neither"`
	Unknown    int64   `json:"unknown"`
	Difference float64 `json:"difference"`
	stats.Interval
	First    string     `json:"first"` // whose wins are counted: solver or player
	Second   string     `json:"second"`
	Measure  *meanJSON  `json:"measure,omitempty"` // of the first run's values less the second's
	Winnable *shareJSON `json:"of_winnable,omitempty"`
}

// A shareJSON is the player's record on the deals that a run of verdicts found winnable.
type shareJSON struct {
	Deals int64   `json:"deals"`
	Won   int64   `json:"won"`
	Share float64 `json:"share"`
	stats.Interval
}

func newPairedJSON(r *report.Report) *pairedJSON {
	p, d := r.Paired, &r.Differences
	object := &pairedJSON{
		Deals: p.Deals(), Both: p.Winnable.Winnable, FirstOnly: p.Winnable.Unwinnable,
		SecondOnly: p.Unwinnable.Winnable, Neither: p.Unwinnable.Unwinnable, Unknown: p.Undecided(),
		Difference: p.Difference(), Interval: p.Interval(),
		First: strings.ToLower(r.Winner()), Second: strings.ToLower(r.Against.Winner()),
	}
	if object.First != object.Second {
		if r.Measure.IsPlayed {
			p = p.Swapped() // so that the verdicts are first
		}
		object.Winnable = &shareJSON{p.Winnable.Deals(), p.Winnable.Winnable, p.Winnable.Rate(), p.ShareInterval()}
	} else if r.Measure.Name != "" {
		object.Measure = &meanJSON{r.Measure.Name, d.Count(), d.Inexact, estimateOf(d.Mean(), d.Interval())}
	}
	return object
}

// paired adds who won which deals, and then how the values differ, if both runs have a measure.
func (s *sheet) paired(p *pairedJSON, measureTitle string) {
	s.WriteString("\n")
	s.count("Shared deals", p.Deals)
	s.line("Compared", "the "+p.First+"'s wins"+only(p.First != p.Second, " in the first, and the "+p.Second+"'s in the second"))
	s.count("Won by both", p.Both)
	s.count("First only", p.FirstOnly)
	s.count("Second only", p.SecondOnly)
	s.count("Neither", p.Neither)
	s.countIfAny("Either unknown", p.Unknown, "")
	s.line("Difference", estimateOf(p.Difference, p.Interval).as("%+.3f", 100).sentence(" points, first less second"))
	if w := p.Winnable; w != nil && w.Deals > 0 {
		s.line("Of the winnable", fmt.Sprintf("the player won %s of %s, or %s",
			humanize.Comma(w.Won), humanize.Comma(w.Deals), estimateOf(w.Share, w.Interval).as("%.2f%%", 100).sentence("")))
	}
	if d := p.Measure; d != nil {
		s.WriteString("\n")
		s.line("Compared", measureTitle)
		s.count("Values in both", d.Count)
		s.countIfAny("Inexact", d.Inexact, " of them, on either side")
		if d.Count > 0 {
			s.line("Mean difference", d.as("%+.2f", 1).sentence(", first less second"))
		}
	}
}
