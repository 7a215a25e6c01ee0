package stats

// A Bounded is a value as it stands. The true one lies between Best and Bound, whichever is the higher.
type Bounded struct{ Best, Bound int }

func (b Bounded) low() int  { return min(b.Best, b.Bound) }
func (b Bounded) high() int { return max(b.Best, b.Bound) }

// Differences summarises one run's value less another's, on the deals that have a value in both.
type Differences struct {
	Inexact   int64 // differences in which either value is not known to be the true one
	Undecided int64 // deals that may have both values, though one was not found; they are in nothing else

	differences, lows, highs moments // the last two are of the ends of the range in which each true difference lies
	highest                  int     // of the values and bounds on either side
}

// Add counts the two values of a deal.
func (d *Differences) Add(first, second Bounded) {
	if first.Best != first.Bound || second.Best != second.Bound {
		d.Inexact++
	}
	d.differences = d.differences.with(first.Best-second.Best, 1)
	d.lows = d.lows.with(first.low()-second.high(), 1)
	d.highs = d.highs.with(first.high()-second.low(), 1)
	d.highest = max(d.highest, first.high(), second.high())
}

// Count is the number of differences, exact or not.
func (d *Differences) Count() int64 { return int64(d.differences.count) }

// Mean is the average of the differences as they stand, and NaN if there are none.
func (d *Differences) Mean() float64 { return d.differences.mean() }

// Interval is the normal interval for the mean of the true differences, and NaN if there are fewer than two. Inexact
// values count against each end. The undecided deals are either left out or all counted, whichever is wider: as if one
// side had 0, and the other the highest value of any deal.
func (d *Differences) Interval() Interval {
	return Interval{
		Low:  min(d.lows.end(-z), d.lows.with(-d.highest, d.Undecided).end(-z)),
		High: max(d.highs.end(z), d.highs.with(d.highest, d.Undecided).end(z)),
	}
}
