package stats

import (
	"math"

	"klondike/solver"
)

// Paired counts the same deals under two sets of rules, by their verdict under the first and under the second.
type Paired struct {
	// So Winnable.Unwinnable counts the deals that are won under the first rules, and lost under the second.
	Winnable, Unwinnable, Unknown Tally
}

// Add counts a deal.
func (p *Paired) Add(first, second solver.Verdict) {
	pick(first, &p.Winnable, &p.Unwinnable, &p.Unknown).Add(second)
}

// Deals is the number of deals counted.
func (p Paired) Deals() int64 { return p.Winnable.Deals() + p.Unwinnable.Deals() + p.Unknown.Deals() }

// Undecided is the number of deals that are unknown under either set of rules.
func (p Paired) Undecided() int64 {
	return p.Winnable.Unknown + p.Unwinnable.Unknown + p.Unknown.Deals()
}

// Difference is the win rate under the first rules less that under the second.
func (p Paired) Difference() float64 {
	second := p.Winnable.Winnable + p.Unwinnable.Winnable + p.Unknown.Winnable
	return float64(p.Winnable.Deals()-second) / float64(max(p.Deals(), 1))
}

// Interval is Tango's score interval for Difference, which stays sound when one game never beats the other. Unknown
// verdicts count against the first rules at the low end and for them at the high end.
func (p Paired) Interval() Interval {
	onlyFirst, onlySecond := p.Winnable.Unwinnable, p.Unwinnable.Winnable
	maybeFirst := p.Winnable.Unknown + p.Unknown.Unwinnable + p.Unknown.Unknown
	maybeSecond := p.Unknown.Winnable + p.Unwinnable.Unknown + p.Unknown.Unknown
	return Interval{
		Low:  tangoLow(onlyFirst, onlySecond+maybeSecond, p.Deals()),
		High: -tangoLow(onlySecond, onlyFirst+maybeFirst, p.Deals()),
	}
}

// Swapped is the same deals with the second side first.
func (p Paired) Swapped() Paired {
	return Paired{
		Winnable:   Tally{p.Winnable.Winnable, p.Unwinnable.Winnable, p.Unknown.Winnable},
		Unwinnable: Tally{p.Winnable.Unwinnable, p.Unwinnable.Unwinnable, p.Unknown.Unwinnable},
		Unknown:    Tally{p.Winnable.Unknown, p.Unwinnable.Unknown, p.Unknown.Unknown},
	}
}

// ShareInterval is Wilson's interval for Winnable.Rate: of the first side's wins, the share that the second won too. A deal
// that is unknown on the first side may be one of its wins, and is counted at whichever end it would widen.
func (p Paired) ShareInterval() Interval {
	worst, best := p.Winnable, p.Winnable
	worst.Unwinnable += p.Unknown.Unwinnable + p.Unknown.Unknown
	best.Winnable += p.Unknown.Winnable + p.Unknown.Unknown
	return Interval{worst.Interval().Low, best.Interval().High}
}

// tangoLow is the lowest difference that the score test accepts, found by bisection. Gains are the pairs that only the
// first side won, and losses those that only the second did.
func tangoLow(gains, losses, pairs int64) float64 {
	if losses == pairs {
		return -1
	}
	b, c, n := float64(gains), float64(losses), float64(pairs)
	rejected, accepted := -1.0, (b-c)/n
	for range 64 {
		d := (rejected + accepted) / 2
		// The likeliest chance of a loss, if the difference is d, is the larger root of a quadratic.
		linear := (2*n-b+c)*d - b - c
		loss := (math.Sqrt(max(linear*linear+8*n*c*d*(1-d), 0)) - linear) / (4 * n)
		if b-c-n*d > z*math.Sqrt(n*(2*loss+d*(1-d))) {
			rejected = d
		} else {
			accepted = d
		}
	}
	return accepted
}
