package totals

import (
	"encoding/json"
	"fmt"
	"math"

	"klondike/bench/stats"
)

// A figure is NaN if there are too few values to give it. JSON then has null, and text leaves it out.
type figure float64

func (f figure) known() bool { return !math.IsNaN(float64(f)) }

func (f figure) MarshalJSON() ([]byte, error) {
	if !f.known() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(f))
}

// An estimate is a mean or a rate, with its 95% interval.
type estimate struct {
	Mean figure `json:"mean"`
	Low  figure `json:"ci_low"`
	High figure `json:"ci_high"`
}

var noEstimate = estimate{figure(math.NaN()), figure(math.NaN()), figure(math.NaN())}

func estimateOf(mean float64, in stats.Interval) estimate {
	return estimate{figure(mean), figure(in.Low), figure(in.High)}
}

// shown is an estimate in words. A part that is not known is empty.
type shown struct{ mean, interval string }

func (e estimate) show(write func(float64) string) shown {
	return shown{
		only(e.Mean.known(), write(float64(e.Mean))),
		only(e.Low.known(), write(float64(e.Low))+" to "+write(float64(e.High))),
	}
}

// as shows the numbers in a format of Printf's, once they are multiplied by a scale.
func (e estimate) as(format string, scale float64) shown {
	return e.show(func(x float64) string { return fmt.Sprintf(format, scale*x) })
}

// sentence puts some words between the mean and the interval.
func (s shown) sentence(words string) string {
	return s.mean + words + only(s.interval != "", " (95% interval "+s.interval+")")
}

func only(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}
