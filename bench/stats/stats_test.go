package stats_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/bench/stats"
)

func assertInterval(t *testing.T, low, high float64, got stats.Interval, within float64) {
	t.Helper()
	assert.InDelta(t, low, got.Low, within)
	assert.InDelta(t, high, got.High, within)
}

func TestWilsonMatchesWorkedExamples(t *testing.T) {
	for name, c := range map[string]struct {
		tally           stats.Tally
		rate, low, high float64
	}{
		"81 of 263":    {stats.Tally{Winnable: 81, Unwinnable: 182}, 0.3080, 0.2553, 0.3662},
		"1 of 29":      {stats.Tally{Winnable: 1, Unwinnable: 28}, 0.0345, 0.0061, 0.1718},
		"no wins":      {stats.Tally{Unwinnable: 20}, 0, 0, 0.1611},
		"all wins":     {stats.Tally{Winnable: 20}, 1, 0.8389, 1},
		"some unknown": {stats.Tally{Winnable: 81, Unwinnable: 81, Unknown: 101}, 0.3080, 0.2553, 1 - 0.2553},
		"all unknown":  {stats.Tally{Unknown: 5}, 0, 0, 1},
		"no deals":     {stats.Tally{}, 0, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			assert.InDelta(t, c.rate, c.tally.Rate(), 5e-5)
			assertInterval(t, c.low, c.high, c.tally.Interval(), 5e-5)
		})
	}
}

func paired(both, onlyFirst, onlySecond, neither int64) stats.Paired {
	return stats.Paired{
		Winnable:   stats.Tally{Winnable: both, Unwinnable: onlyFirst},
		Unwinnable: stats.Tally{Winnable: onlySecond, Unwinnable: neither},
	}
}

func TestTangoMatchesWorkedExamples(t *testing.T) {
	// Bentur's data, the example of R's contingencytables package.
	assert.InDelta(t, -6.0/21, paired(1, 1, 7, 12).Difference(), 1e-12)
	assertInterval(t, -0.517, -0.026, paired(1, 1, 7, 12).Interval(), 5e-4)
	// With no disagreement the ends are ±z²/(n+z²), and with nothing else the far one is (n-z²)/(n+z²).
	assertInterval(t, -0.1611, 0.1611, paired(15, 0, 0, 5).Interval(), 5e-5)
	assertInterval(t, 0.6777, 1, paired(0, 20, 0, 0).Interval(), 5e-5)
	assertInterval(t, -1, 1, stats.Paired{}.Interval(), 0)
}

func TestUnknownPairsCountAgainstEachEnd(t *testing.T) {
	p := paired(50, 9, 2, 20)
	p.Winnable.Unknown, p.Unwinnable.Unknown, p.Unknown = 1, 2, stats.Tally{Winnable: 3, Unwinnable: 4, Unknown: 5}
	assert.EqualValues(t, 15, p.Undecided())
	assert.InDelta(t, (60.0-55)/96, p.Difference(), 1e-12)
	worst, best := paired(50+1, 9, 2+2+3+5, 20+4), paired(50+3, 9+1+4+5, 2, 20+2)
	assertInterval(t, worst.Interval().Low, best.Interval().High, p.Interval(), 0)
}

func TestTangoCoversTheTruth(t *testing.T) {
	const trials, deals, gain = 2000, 1000, 0.02 // the first game is the looser, as with worry-back
	random, covered := rand.New(rand.NewPCG(1, 2)), 0.0
	for range trials {
		var gains int64
		for range deals {
			if random.Float64() < gain {
				gains++
			}
		}
		if in := paired(deals-gains, gains, 0, 0).Interval(); in.Low <= gain && gain <= in.High {
			covered++
		}
	}
	assert.InDelta(t, 0.96, covered/trials, 0.025)
}

func TestSpreadIsCloseToSorting(t *testing.T) {
	var spread stats.Spread
	assert.Zero(t, spread.Quantile(0.5))
	random, values := rand.New(rand.NewPCG(3, 4)), make([]int64, 10000)
	for i := range values {
		values[i] = random.Int64N(1 << random.IntN(40))
		spread.Add(values[i])
	}
	slices.Sort(values)
	for _, share := range []float64{0.0001, 0.1, 0.2, 0.5, 0.9, 0.999} {
		want := float64(values[int(math.Ceil(share*10000))-1])
		assert.InDelta(t, want, spread.Quantile(share), want/128, "share %v", share)
	}
	spread.Add(math.MaxInt64)
	assert.EqualValues(t, math.MaxInt64, spread.Quantile(1))
}
