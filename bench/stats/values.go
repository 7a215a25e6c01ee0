package stats

import (
	"fmt"
	"math"
)

// A Bounded is a value whose search a limit may have stopped. The true one lies between Best, which was reached, and
// Bound, which was proved. Either may be the higher: a shortest win could be {99, 95}, and a best score {17, 30}.
type Bounded struct{ Best, Bound int }

// Low is the least that the true value can be.
func (b Bounded) Low() int { return min(b.Best, b.Bound) }

// High is the most that the true value can be.
func (b Bounded) High() int { return max(b.Best, b.Bound) }

func (b Bounded) String() string {
	if b.Best == b.Bound {
		return fmt.Sprint(b.Best)
	}
	return fmt.Sprintf("%d to %d", b.Low(), b.High())
}

// Values summarises one whole number from each deal, in memory that grows only with the number of different values.
type Values struct {
	sample
	Histogram map[int]int64 // deals by their best value
}

// Add counts the value of a deal.
func (v *Values) Add(value Bounded) {
	if v.Histogram == nil {
		v.Histogram = map[int]int64{}
	}
	v.Histogram[value.Best]++
	v.add(value.Best, value.Low(), value.High())
	v.highest = max(v.highest, value.High())
}

// Deviation is the sample standard deviation of the best values, and NaN if there are fewer than two.
func (v *Values) Deviation() float64 { return v.bests.deviation() }

// Interval is for the mean of the true values. An undecided deal may have any value from 0 to the highest seen.
func (v *Values) Interval() Interval {
	in := v.interval(0, v.highest)
	return Interval{max(in.Low, 0), in.High}
}

// Differences summarises one run's value less another's, on the deals that have a value in both.
type Differences struct{ sample }

// Add counts the two values of a deal.
func (d *Differences) Add(first, second Bounded) {
	d.add(first.Best-second.Best, first.Low()-second.High(), first.High()-second.Low())
	d.highest = max(d.highest, first.High(), second.High())
}

// Interval is for the mean of the true differences. An undecided deal may have 0 on one side, and on the other the
// highest value seen.
func (d *Differences) Interval() Interval { return d.interval(-d.highest, d.highest) }

// A sample is one number from each of many deals, some of which are known only to lie in a range.
type sample struct {
	Inexact   int64 // numbers whose range is wider than one point
	Undecided int64 // deals that may have a number, though none was found; they are counted nowhere else

	bests, lows, highs moments
	highest            int // of all the values and bounds
}

func (s *sample) add(best, low, high int) {
	if low != high {
		s.Inexact++
	}
	s.bests, s.lows, s.highs = s.bests.with(best, 1), s.lows.with(low, 1), s.highs.with(high, 1)
}

// Count is how many numbers there are, exact or not.
func (s *sample) Count() int64 { return int64(s.bests.count) }

// Mean is the average of the best numbers found, and NaN if there are none.
func (s *sample) Mean() float64 { return s.bests.mean() }

// interval is the normal interval for the true mean, and NaN if there are fewer than two numbers. Whatever is not known
// only widens it. The low end takes each number at its lowest. It then adds the undecided deals, each at the given least,
// if that lowers it further: they may turn out to have no number at all. The high end does the opposite.
func (s *sample) interval(least, most int) Interval {
	return Interval{
		Low:  min(s.lows.meanPlus(-z), s.lows.with(least, s.Undecided).meanPlus(-z)),
		High: max(s.highs.meanPlus(z), s.highs.with(most, s.Undecided).meanPlus(z)),
	}
}

// moments are sums of whole numbers. They are exact up to 2^53, so the order of the deals does not matter.
type moments struct{ count, sum, squares float64 }

func (m moments) with(value int, times int64) moments {
	x, n := float64(value), float64(times)
	return moments{m.count + n, m.sum + n*x, m.squares + n*x*x}
}

func (m moments) mean() float64 { return m.sum / m.count }

func (m moments) deviation() float64 {
	return math.Sqrt(max(m.squares-m.sum*m.mean(), 0) / (m.count - 1))
}

func (m moments) meanPlus(standardErrors float64) float64 {
	return m.mean() + standardErrors*m.deviation()/math.Sqrt(m.count)
}
