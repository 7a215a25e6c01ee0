package totals

import (
	"math"

	"klondike/bench/batch/report"
)

// An estimate is a mean with its 95% interval. Any of them is NaN if there are too few values.
type estimate struct{ mean, low, high float64 }

var unknown = estimate{math.NaN(), math.NaN(), math.NaN()}

func meanOf(s *report.Summary) estimate {
	in := s.Values.Interval()
	if most := measureOf(s).most; most > 0 {
		in.High = min(in.High, float64(most))
	}
	return estimate{s.Values.Mean(), in.Low, in.High}
}

type estimateJSON struct {
	Mean *float64 `json:"mean"`
	Low  *float64 `json:"ci_low"`
	High *float64 `json:"ci_high"`
}

func (e estimate) json() estimateJSON {
	return estimateJSON{ifKnown(e.mean), ifKnown(e.low), ifKnown(e.high)}
}

func ifKnown(x float64) *float64 {
	if math.IsNaN(x) {
		return nil
	}
	return &x
}

func only(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}

// A shown estimate has a way to write its numbers. What is not known is empty.
type shown struct {
	estimate
	write func(float64) string
}

func (e shown) middle() string { return only(!math.IsNaN(e.mean), e.write(e.mean)) }
func (e shown) interval() string {
	return only(!math.IsNaN(e.low), e.write(e.low)+" to "+e.write(e.high))
}
