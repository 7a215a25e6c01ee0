package stats

import "math"

// Values summarises one whole number from each deal, in memory that grows only with the number of different values.
type Values struct {
	Histogram map[int]int64 // deals by their value
	Inexact   int64         // values that are not known to be the true ones
	Undecided int64         // deals that may have a value, though none was found; they are in nothing else

	values, lows, highs moments // the last two are of the ends of the range in which each true value lies
	highest             int
}

// Add counts a value. The true one lies between it and its bound, so they are equal if it is exact.
func (v *Values) Add(value, bound int) {
	if v.Histogram == nil {
		v.Histogram = map[int]int64{}
	}
	v.Histogram[value]++
	if value != bound {
		v.Inexact++
	}
	v.values = v.values.with(value, 1)
	v.lows = v.lows.with(min(value, bound), 1)
	v.highs = v.highs.with(max(value, bound), 1)
	v.highest = max(v.highest, value, bound)
}

// Count is the number of values, exact or not.
func (v *Values) Count() int64 { return int64(v.values.count) }

// Mean is the average of the values as they stand, and NaN if there are none.
func (v *Values) Mean() float64 { return v.values.mean() }

// Deviation is their sample standard deviation, and NaN if there are fewer than two.
func (v *Values) Deviation() float64 { return v.values.deviation() }

// Interval is the normal interval for the mean of the true values, and NaN if there are fewer than two. Its low end
// takes each inexact value at its lowest, and its high end at its highest. The undecided deals are either left out or
// all counted, whichever is wider: as 0 at the low end, and as the highest that any other deal may be at the high end.
func (v *Values) Interval() Interval {
	low := min(v.lows.end(-z), v.lows.with(0, v.Undecided).end(-z))
	high := max(v.highs.end(z), v.highs.with(v.highest, v.Undecided).end(z))
	return Interval{max(low, 0), high}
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

// end is so many standard errors from the mean.
func (m moments) end(errors float64) float64 {
	return m.mean() + errors*m.deviation()/math.Sqrt(m.count)
}
