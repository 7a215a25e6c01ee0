package runs

import (
	"bytes"
	"image/png"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/bench/stats"
	"klondike/solver"
)

func TestThePaceLeavesOutRecalledDeals(t *testing.T) {
	bar := NewBar(io.Discard, 10_000)
	defer bar.Close()
	assert.Equal(t, "0 of 10,000", bar.status(time.Second))
	bar.Show(stats.Tally{Winnable: 3000, Unwinnable: 1000}, 3900)
	assert.Equal(t, "4,000 of 10,000, 50 deals/s, 2m0s left, 75.00% winnable", bar.status(2*time.Second))
}

func TestChartsOfTheSmallestRuns(t *testing.T) {
	for _, verdict := range []solver.Verdict{solver.Winnable, solver.Unwinnable, solver.Unknown} {
		var s report.Summary
		r := batch.Record{Result: solver.Result{Verdict: verdict}}
		if verdict != solver.Unknown {
			s.Measure.Name = "shortest"
		}
		if verdict == solver.Winnable {
			r.Value = new(batch.Value)
		}
		s.Add(&r)
		s.Trail = []stats.Tally{s.Tally}
		var picture bytes.Buffer
		require.NoError(t, Chart(&picture, SVG, &s))
		assert.NotRegexp(t, "NaN|Inf", picture.String())
		picture.Reset()
		require.NoError(t, Chart(&picture, PNG, &s))
		_, err := png.DecodeConfig(&picture)
		require.NoError(t, err)
	}
}
