package totals

import (
	"maps"
	"slices"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
)

// Measures are the choices of batch --measure, the default first. Each of the others has a file of its own.
var Measures = []*Measure{{}, &shortest, &score, &play, &difficulty}

// A Measure is what a batch takes from each deal, and how that is shown. The zero Measure is the verdict alone.
type Measure struct {
	batch.Measure
	meaning string // what a value counts
	most    int    // the highest that a value can be, or 0 if there is no such number

	// row adds the keys of the one-game command to those of solve.
	row func(answer.Solution, batch.Record) answer.Answer
}

func (m *Measure) String() string {
	if m.Name == "" {
		return "verdict"
	}
	return m.Name
}

// measureOf is a summary's measure. One from a later release has only its name.
func measureOf(s *report.Summary) *Measure {
	for _, m := range Measures {
		if m.Name == s.Measure {
			return m
		}
	}
	return &Measure{Measure: batch.Measure{Name: s.Measure}}
}

// MeasureTitle names a summary's measure, and says what its values count.
func MeasureTitle(s *report.Summary) string {
	m := measureOf(s)
	return printable(m.Name) + only(m.meaning != "", ": "+m.meaning)
}

type measureJSON struct {
	Name    string `json:"name"`
	Count   int64  `json:"count"`
	Inexact int64  `json:"inexact"`
	estimateJSON
	*winsJSON
	Histogram map[int]int64 `json:"histogram"`
	Return    *estimateJSON `json:"return,omitempty"`
}

func newMeasureJSON(s *report.Summary) *measureJSON {
	if s.Measure == "" {
		return nil
	}
	v := &s.Values
	object := &measureJSON{Name: s.Measure, Count: v.Count(), Inexact: v.Inexact, estimateJSON: meanOf(s).json()}
	object.winsJSON = fairWins(s)
	object.Histogram = map[int]int64{} // {} and never null
	maps.Copy(object.Histogram, v.Histogram)
	if countsCards(s) && s.Rules.Passes > 0 && v.Count() > 0 { // any limit has the keys, which are null outside Vegas
		object.Return = new(vegasReturn(s).json())
	}
	return object
}

// measure adds the count, mean and spread of the values, if there is a measure.
func (s *sheet) measure(summary *report.Summary) {
	if summary.Measure == "" {
		return
	}
	v := &summary.Values
	s.line("Measure", "%s", MeasureTitle(summary))
	s.count("Values", v.Count())
	if v.Inexact > 0 {
		s.line("Inexact", "%s of them, which a limit left at the best found", humanize.Comma(v.Inexact))
	}
	if v.Count() == 1 {
		s.line("Mean", "%.2f", v.Mean())
	} else if e := meanOf(summary); v.Count() > 1 {
		values := slices.Sorted(maps.Keys(v.Histogram))
		s.line("Mean", "%.2f (95%% interval %.2f to %.2f)", e.mean, e.low, e.high)
		s.line("Spread", "%d to %d, standard deviation %.2f", values[0], values[len(values)-1], v.Deviation())
	}
	if rate := shownFairWins(summary); rate.middle() != "" {
		s.line("Player won", "%s, or %s (95%% interval %s)", humanize.Comma(fairWins(summary).Won), rate.middle(), rate.interval())
	}
	if gain := shownReturn(summary); gain.middle() != "" {
		s.line("Vegas return", "%s a deal on the $%d stake, %s%s", gain.middle(), words.Stake, words.WorryBack(summary.Rules),
			only(v.Count() > 1, " (95% interval "+gain.interval()+")"))
	}
}
