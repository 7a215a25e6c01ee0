package totals

import (
	"maps"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer"
)

// Measures are the choices of batch --measure, the default first. Each of the others has a file of its own.
var Measures = []*Measure{{}, &shortest, &difficulty}

// A Measure is what a batch takes from each deal, and how that is shown. The zero Measure is the verdict alone.
type Measure struct {
	batch.Measure
	meaning string // what a value counts

	// row adds the keys of the one-game command to those of solve.
	row func(answer.Solution, batch.Record) answer.Answer
}

func (m *Measure) String() string {
	if m.Name == "" {
		return "verdict"
	}
	return m.Name
}

// MeasureTitle names a summary's measure, and says what its values count. One from a later release has only its name.
func MeasureTitle(s *report.Summary) string {
	for _, m := range Measures {
		if m.Name == s.Measure {
			return m.Name + ": " + m.meaning
		}
	}
	return printable(s.Measure)
}

type measureJSON struct {
	Name      string        `json:"name"`
	Count     int64         `json:"count"`
	Inexact   int64         `json:"inexact"`
	Mean      *float64      `json:"mean"`
	Low       *float64      `json:"ci_low"`
	High      *float64      `json:"ci_high"`
	Histogram map[int]int64 `json:"histogram"`
}

func newMeasureJSON(s *report.Summary) *measureJSON {
	if s.Measure == "" {
		return nil
	}
	v, in := &s.Values, s.Values.Interval()
	histogram := map[int]int64{} // {} and never null
	maps.Copy(histogram, v.Histogram)
	return &measureJSON{s.Measure, v.Count(), v.Inexact, ifKnown(v.Mean()), ifKnown(in.Low), ifKnown(in.High), histogram}
}

func ifKnown(x float64) *float64 {
	if math.IsNaN(x) {
		return nil
	}
	return &x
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
	} else if in := v.Interval(); v.Count() > 1 {
		values := slices.Sorted(maps.Keys(v.Histogram))
		s.line("Mean", "%.2f (95%% interval %.2f to %.2f)", v.Mean(), in.Low, in.High)
		s.line("Spread", "%d to %d, standard deviation %.2f", values[0], values[len(values)-1], v.Deviation())
	}
}
