// Package stats turns counts of deals into rates, intervals and comparisons. Every interval is at 95%.
package stats

import (
	"math"

	"klondike/solver"
)

// z is the 97.5th percentile of the normal distribution.
const z = 1.959963984540054

// An Interval is a confidence interval. That of a rate is in fractions of 1.
type Interval struct {
	Low  float64 `json:"ci_low"`
	High float64 `json:"ci_high"`
}

// A Tally counts deals by verdict.
type Tally struct{ Winnable, Unwinnable, Unknown int64 }

// Add counts a deal.
func (t *Tally) Add(v solver.Verdict) { *pick(v, &t.Winnable, &t.Unwinnable, &t.Unknown)++ }

func pick[T any](v solver.Verdict, winnable, unwinnable, unknown T) T {
	return [...]T{solver.Winnable: winnable, solver.Unwinnable: unwinnable, solver.Unknown: unknown}[v]
}

// Deals is the number of deals counted.
func (t Tally) Deals() int64 { return t.Winnable + t.Unwinnable + t.Unknown }

// Rate is the winnable share of all deals, unknown ones included, and 0 if there are none.
func (t Tally) Rate() float64 { return float64(t.Winnable) / float64(max(t.Deals(), 1)) }

// Interval is Wilson's interval for the win rate. Unknown deals count as lost at the low end and as won at the high
// end, so it holds however they would turn out.
func (t Tally) Interval() Interval {
	return Interval{wilsonLow(t.Winnable, t.Deals()), 1 - wilsonLow(t.Unwinnable, t.Deals())}
}

// wilsonLow is the lowest rate from which k in n lies within z standard deviations.
func wilsonLow(k, n int64) float64 {
	if k == 0 {
		return 0
	}
	hits, trials := float64(k), float64(n)
	return (hits + z*z/2 - z*math.Sqrt(hits*(trials-hits)/trials+z*z/4)) / (trials + z*z)
}
