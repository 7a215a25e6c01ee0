package report_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch/report"
	"klondike/bench/stats"
)

func TestARepeatedDealCountsByItsTightestValue(t *testing.T) {
	paths := write(t,
		run{plan: "1..6", rows: "1w=99/90 2w=99/90 3u 4u 5l 6u=0/0", measure: "par"},
		run{plan: "list", rows: "3w=80/80 2w=105/99 1w=105/95 6w=0/0", measure: "par"})
	empty := slices.Repeat(write(t, run{plan: "1..6", measure: "par"}), 10) // which send the others through the spool
	want := stats.Values{Undecided: 1}
	want.Add(99, 95)
	want.Add(99, 99)
	want.Add(80, 80)
	want.Add(0, 0)
	for _, runs := range [][]string{paths, {paths[1], paths[0]}, slices.Concat(empty, paths)} {
		r, err := report.Read(t.Context(), report.Request{Runs: runs})
		require.NoError(t, err)
		assert.Equal(t, "par", r.Measure)
		assert.Equal(t, want, r.Values)
		assert.Equal(t, stats.Tally{Winnable: 4, Unwinnable: 1, Unknown: 1}, r.Tally)
	}
}
