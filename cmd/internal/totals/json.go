package totals

import (
	"klondike/bench/batch/report"
	"klondike/bench/stats"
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
	intervalJSON
	Seconds float64      `json:"seconds"` // on the clock for a batch; summed over the deals for a report
	Nodes   spreadJSON   `json:"nodes"`
	Micros  spreadJSON   `json:"micros"`
	Measure *measureJSON `json:"measure,omitempty"`
}

type intervalJSON struct {
	Low  float64 `json:"ci_low"`
	High float64 `json:"ci_high"`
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
	t := totalsJSON{
		Rules: s.Played(), Deals: s.Deals(), Winnable: s.Winnable, Unwinnable: s.Unwinnable, Unknown: s.Unknown,
		FaceUpUnasked: s.FaceUpUnasked, WinRate: s.Rate(), intervalJSON: intervalJSON(s.Interval()),
		Seconds: seconds, Nodes: newSpreadJSON(&s.Nodes), Micros: newSpreadJSON(&s.Micros), Measure: newMeasureJSON(s),
	}
	if s.Numbering != "" {
		t.Numbering = &s.Numbering
	}
	return t
}

func newSpreadJSON(s *stats.Spread) spreadJSON {
	return spreadJSON{s.Mean(), s.Quantile(0.5), s.Quantile(0.9), s.Quantile(0.99), s.Quantile(0.999), s.Max}
}

type reportJSON struct {
	totalsJSON
	Overlap       int64       `json:"overlap"`
	Missing       int64       `json:"missing"`
	MissingSeeds  []string    `json:"missing_seeds"`
	MissingShards []string    `json:"missing_shards"`
	Unfinished    []string    `json:"unfinished"`
	Against       *reportJSON `json:"against,omitempty"`
	Paired        *pairedJSON `json:"paired,omitempty"`
}

func newReportJSON(r *report.Report) *reportJSON {
	object := newSummaryJSON(&r.Summary)
	if r.Against != nil {
		object.Against, object.Paired = newSummaryJSON(r.Against), newPairedJSON(r)
	}
	return object
}

func newSummaryJSON(s *report.Summary) *reportJSON {
	list := func(items []string) []string { return append([]string{}, items...) } // [] and never null
	return &reportJSON{
		totalsJSON: newTotalsJSON(s, float64(s.Micros.Sum)/1e6), Overlap: s.Repeats, Missing: s.Missing.Deals,
		MissingSeeds: list(s.Missing.Seeds), MissingShards: list(s.Missing.Shards), Unfinished: list(s.Missing.Unfinished),
	}
}
