package stats_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/bench/stats"
)

func exact(value int) stats.Bounded { return stats.Bounded{Best: value, Bound: value} }

func TestDifferencesMatchAWorkedExample(t *testing.T) {
	var d stats.Differences
	d.Add(exact(10), exact(14))
	assert.True(t, math.IsNaN(d.Interval().Low))
	d.Add(exact(50), exact(52))
	d.Add(exact(30), exact(30))
	// -4, -2 and 0 have a mean of -2 and a deviation of 2, so the interval reaches 1.96 * 2 / √3 each way.
	assert.InDelta(t, -2, d.Mean(), 1e-9)
	assert.InDelta(t, -4.2632, d.Interval().Low, 1e-4)
	assert.InDelta(t, 0.2632, d.Interval().High, 1e-4)
}

func TestWhatIsNotKnownOfADifferenceWidensItsInterval(t *testing.T) {
	var d stats.Differences
	for range 2 {
		d.Add(stats.Bounded{Best: 20, Bound: 25}, stats.Bounded{Best: 12, Bound: 10})
	}
	assert.EqualValues(t, 2, d.Inexact)
	assert.Equal(t, stats.Interval{Low: 8, High: 15}, d.Interval())
	d.Undecided++
	assert.InDelta(t, 8, d.Mean(), 1e-9)
	assert.Less(t, d.Interval().Low, 8.0)
	assert.Greater(t, d.Interval().High, 15.0)
}

func TestTheShareOfTheFirstWinsCountsUnknownsAgainstEachEnd(t *testing.T) {
	p := stats.Paired{
		Winnable:   stats.Tally{Winnable: 50, Unwinnable: 20, Unknown: 10},
		Unwinnable: stats.Tally{Winnable: 7, Unwinnable: 100, Unknown: 5},
		Unknown:    stats.Tally{Winnable: 1, Unwinnable: 2, Unknown: 4},
	}
	assert.Equal(t, stats.Interval{
		Low:  stats.Tally{Winnable: 50, Unwinnable: 36}.Interval().Low,
		High: stats.Tally{Winnable: 65, Unwinnable: 20}.Interval().High,
	}, p.ShareInterval())
	assert.Equal(t, stats.Tally{Winnable: 50, Unwinnable: 7, Unknown: 1}, p.Swapped().Winnable)
	assert.Equal(t, p, p.Swapped().Swapped())
}
