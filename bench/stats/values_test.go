package stats_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/bench/stats"
)

func exactly(values ...int) (v stats.Values) {
	for _, value := range values {
		v.Add(stats.Bounded{Best: value, Bound: value})
	}
	return v
}

func TestValuesMatchAWorkedExample(t *testing.T) {
	v := exactly(2, 4, 4, 4, 5, 5, 7, 9)
	assert.Equal(t, map[int]int64{2: 1, 4: 3, 5: 2, 7: 1, 9: 1}, v.Histogram)
	assert.EqualValues(t, 8, v.Count())
	assert.Zero(t, v.Inexact)
	assert.InDelta(t, 5, v.Mean(), 1e-12)
	assert.InDelta(t, math.Sqrt(32.0/7), v.Deviation(), 1e-12)
	assertInterval(t, 3.5184, 6.4816, v.Interval(), 1e-4)
}

func TestTooFewValuesHaveNoInterval(t *testing.T) {
	for _, v := range []stats.Values{exactly(), exactly(97)} {
		for _, v.Undecided = range []int64{0, 5} {
			assert.True(t, math.IsNaN(v.Interval().Low) && math.IsNaN(v.Interval().High), "%+v", v)
		}
	}
}

func TestEachEndOfTheIntervalComesFromItsOwnBounds(t *testing.T) {
	lows, highs := exactly(90, 95, 100, 80), exactly(90, 99, 100, 120)
	least, most := exactly(90, 100), exactly(90, 100)
	least.Add(stats.Bounded{Best: 99, Bound: 95})
	least.Add(stats.Bounded{Best: 120, Bound: 80})
	most.Add(stats.Bounded{Best: 95, Bound: 99})
	most.Add(stats.Bounded{Best: 80, Bound: 120})
	for _, v := range []stats.Values{least, most} {
		assert.EqualValues(t, 2, v.Inexact)
		assertInterval(t, lows.Interval().Low, highs.Interval().High, v.Interval(), 1e-9)
	}
}

// The limit strikes the high values, as it does in a search, so leaving those deals out would pull the mean down.
func TestALimitOnlyWidensTheInterval(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 2))
	var all, limited stats.Values
	for range 2000 {
		value := 80 + luck.IntN(40)
		all.Add(stats.Bounded{Best: value, Bound: value})
		switch {
		case value < 105:
			limited.Add(stats.Bounded{Best: value, Bound: value})
		case luck.IntN(3) == 0:
			limited.Undecided++
		default:
			limited.Add(stats.Bounded{Best: value + luck.IntN(3), Bound: value - luck.IntN(3)})
		}
	}
	assert.Less(t, limited.Mean(), all.Interval().Low)
	assert.Less(t, limited.Interval().Low, all.Interval().Low)
	assert.Greater(t, limited.Interval().High, all.Interval().High)
}
