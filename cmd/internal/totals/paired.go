package totals

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch/report"
	"klondike/bench/stats"
)

// A pairedJSON compares two runs on the deals that they share. Its counts are of the wins that First and Second name.
type pairedJSON struct {
	Deals      int64   `json:"deals"`
	Both       int64   `json:"both"`
	FirstOnly  int64   `json:"first_only"`
	SecondOnly int64   `json:"second_only"`
	Neither    int64   `json:"neither"`
	Unknown    int64   `json:"unknown"`
	Difference float64 `json:"difference"`
	intervalJSON
	First    winner           `json:"first"`
	Second   winner           `json:"second"`
	Measure  *differencesJSON `json:"measure,omitempty"`
	Winnable *shareJSON       `json:"of_winnable,omitempty"`
}

// A winner is the one whose wins are paired for a run.
type winner string

const (
	theSolver winner = "solver"
	thePlayer winner = "player"
)

func winnerOf(s *report.Summary) winner {
	if s.Measure == play.Name {
		return thePlayer
	}
	return theSolver
}

// A differencesJSON is the first run's values less the second's.
type differencesJSON struct {
	Name    string `json:"name"`
	Count   int64  `json:"count"`
	Inexact int64  `json:"inexact"`
	estimateJSON
}

// A shareJSON is the player's record on the deals that a run of verdicts found winnable.
type shareJSON struct {
	Deals int64   `json:"deals"`
	Won   int64   `json:"won"`
	Share float64 `json:"share"`
	intervalJSON
}

func newPairedJSON(r *report.Report) *pairedJSON {
	p := r.Paired
	object := &pairedJSON{
		Deals: p.Deals(), Both: p.Winnable.Winnable, FirstOnly: p.Winnable.Unwinnable,
		SecondOnly: p.Unwinnable.Winnable, Neither: p.Unwinnable.Unwinnable, Unknown: p.Undecided(),
		Difference: p.Difference(), intervalJSON: intervalJSON(p.Interval()),
		First: winnerOf(&r.Summary), Second: winnerOf(r.Against),
	}
	switch {
	case object.First == theSolver && object.Second == thePlayer:
		object.Winnable = newShareJSON(p)
	case object.First == thePlayer && object.Second == theSolver:
		object.Winnable = newShareJSON(p.Swapped())
	case r.Measure != "":
		d := &r.Differences
		mean := estimate{d.Mean(), d.Interval().Low, d.Interval().High}
		object.Measure = &differencesJSON{r.Measure, d.Count(), d.Inexact, mean.json()}
	}
	return object
}

// newShareJSON takes the verdicts first, and the player's games second.
func newShareJSON(p stats.Paired) *shareJSON {
	return &shareJSON{p.Winnable.Deals(), p.Winnable.Winnable, p.Winnable.Rate(), intervalJSON(p.ShareInterval())}
}

// pairedWins adds who won which of the deals that two runs share.
func (s *sheet) pairedWins(p *pairedJSON) {
	s.count("Shared deals", p.Deals)
	if p.First == p.Second {
		s.line("Compared", "the %s's wins", p.First)
	} else {
		s.line("Compared", "the %s's wins in the first, and the %s's in the second", p.First, p.Second)
	}
	s.count("Won by both", p.Both)
	s.count("First only", p.FirstOnly)
	s.count("Second only", p.SecondOnly)
	s.count("Neither", p.Neither)
	if p.Unknown > 0 {
		s.count("Either unknown", p.Unknown)
	}
	s.line("Difference", "%+.3f points, first less second (95%% interval %+.3f to %+.3f)",
		100*p.Difference, 100*p.Low, 100*p.High)
	if w := p.Winnable; w != nil && w.Deals > 0 {
		s.line("Of the winnable", "the player won %s of %s, or %.2f%% (95%% interval %.2f%% to %.2f%%)",
			humanize.Comma(w.Won), humanize.Comma(w.Deals), 100*w.Share, 100*w.Low, 100*w.High)
	}
}

// pairedValues adds how a measure differs on the deals that have a value in both runs.
func (s *sheet) pairedValues(title string, d *differencesJSON) {
	s.line("Compared", "%s", title)
	s.count("Values in both", d.Count)
	if d.Inexact > 0 {
		s.line("Inexact", "%s of them, on either side", humanize.Comma(d.Inexact))
	}
	if d.Mean == nil {
		return
	}
	var interval string
	if d.Low != nil {
		interval = fmt.Sprintf(" (95%% interval %+.2f to %+.2f)", *d.Low, *d.High)
	}
	s.line("Mean difference", "%+.2f, first less second%s", *d.Mean, interval)
}
