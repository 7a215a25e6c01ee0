// Package totals holds the answers of batch, report and bench, as JSON and as text. They are kept apart from package
// answer because they rest on run files, and so on SQLite.
package totals

import (
	"time"

	"klondike/bench/batch/report"
	"klondike/bench/stats"
	"klondike/cmd/internal/answer/words"
	"klondike/engine"
)

// A totalsJSON starts the objects of batch --json and report --json.
type totalsJSON struct {
	Rules         engine.Rules `json:"rules"`
	Numbering     *string      `json:"numbering"`
	Deals         int64        `json:"deals"`
	FaceUpUnasked int64        `json:"face_up_unasked,omitempty"`
	Winnable      int64        `json:"winnable"`
	Unwinnable    int64        `json:"unwinnable"`
	Unknown       int64        `json:"unknown"`
	WinRate       float64      `json:"win_rate"`
	stats.Interval
	Seconds float64      `json:"seconds"` // on the clock for a batch; summed over the deals for a report
	Nodes   spreadJSON   `json:"nodes"`
	Micros  spreadJSON   `json:"micros"`
	Measure *measureJSON `json:"measure,omitempty"`

	summary *report.Summary
}

type spreadJSON struct {
	Mean   float64 `json:"mean"`
	Median int64   `json:"median"`
	P90    int64   `json:"p90"`
	P99    int64   `json:"p99"`
	P999   int64   `json:"p999"`
	Max    int64   `json:"max"`
}

func newTotalsJSON(s *report.Summary, seconds float64) totalsJSON {
	spread := func(s *stats.Spread) spreadJSON {
		return spreadJSON{s.Mean(), s.Quantile(0.5), s.Quantile(0.9), s.Quantile(0.99), s.Quantile(0.999), s.Max}
	}
	t := totalsJSON{
		Rules: s.PlayedRules(), Deals: s.Deals(), Winnable: s.Winnable, Unwinnable: s.Unwinnable, Unknown: s.Unknown,
		FaceUpUnasked: s.FaceUpUnasked, WinRate: s.Rate(), Interval: s.Interval(),
		Seconds: seconds, Nodes: spread(&s.Nodes), Micros: spread(&s.Micros), Measure: newMeasureJSON(s), summary: s,
	}
	if s.Numbering != "" {
		t.Numbering = &s.Numbering
	}
	return t
}

func shownWinRate(s *report.Summary) shown {
	return estimateOf(s.Rate(), s.Interval()).as("%.3f%%", 100)
}

// totals adds the rules, the counts, the win rate and the measure.
func (s *sheet) totals(t *report.Summary) {
	s.line("Rules", t.PlayedRules().String())
	if t.Numbering != "" {
		s.line("Numbering", printable(t.Numbering))
	}
	s.count("Deals", t.Deals())
	s.countIfAny("Face up", t.FaceUpUnasked, " of them, which mark no card as face down")
	s.count("Winnable", t.Winnable)
	s.count("Unwinnable", t.Unwinnable)
	s.count("Unknown", t.Unknown)
	if t.Deals() > 0 {
		s.line("Win rate", shownWinRate(t).sentence(""))
	}
	if t.Measure.Name != "" {
		s.measure(t)
	}
	s.countIfAny("Overlap", t.Repeats, " repeated results, counted once")
}

// A Batch is the totals of a batch.
type Batch struct {
	totalsJSON
	Resumed int64 `json:"resumed"`
}

// OfBatch sums up a batch, some of whose deals were recalled from its run file.
func OfBatch(s *report.Summary, recalled int64, elapsed time.Duration) Batch {
	return Batch{newTotalsJSON(s, elapsed.Seconds()), recalled}
}

// Text is the counts, the win rate and the pace.
func (b Batch) Text(words.Style) string {
	var s sheet
	s.totals(b.summary)
	s.countIfAny("Resumed", b.Resumed, " deals were already in the run file")
	s.line("Time", seconds(b.Seconds)+" ("+PerSecond(float64(b.Deals-b.Resumed)/max(b.Seconds, 1e-6))+")")
	return s.String()
}
