package report_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch/report"
	"klondike/solver"
)

// Only the first few ranges are read in place. Behind enough empty ones, the same runs are all copied.
func TestCopiedFilesGiveTheSameReport(t *testing.T) {
	var long strings.Builder
	for seed := range 2000 {
		fmt.Fprintf(&long, "%d%c ", seed+10, "wwlwu"[seed%5])
	}
	runs := write(t,
		run{seeds: "1..6", rows: "1w 3u 5l", shards: 2},
		run{seeds: "10..3000", rows: long.String()},
		run{seeds: "list", rows: "10000000000000000000l 3w ms5w " + strings.Repeat("9", 700) + "u"})
	against := write(t, run{seeds: "1..12", rows: "1u 2w 3w 10u 11w"}, run{seeds: "list", rows: "ms5w"})
	empty := slices.Repeat(write(t, run{seeds: "1..6", shards: 2}), 40)

	read := func(runs, against []string) (r *report.Report, listed []string) {
		r, err := report.Read(t.Context(), report.Request{
			Runs: runs, Against: against,
			Each: func(name string, v solver.Verdict) error { listed = append(listed, name+" "+v.String()); return nil },
		})
		require.NoError(t, err)
		return r, listed
	}
	want, wantListed := read(slices.Concat(empty[:1], runs), slices.Concat(empty[:1], against))
	got, gotListed := read(slices.Concat(empty, runs), slices.Concat(empty, against))
	assert.EqualValues(t, 2006, got.Deals())
	assert.Equal(t, want, got)
	assert.Equal(t, wantListed, gotListed)
}

func TestAContradictionNamesCopiedFiles(t *testing.T) {
	paths := write(t, run{seeds: "1..2", rows: "1w"}, run{seeds: "2..2", rows: "2w"}, run{seeds: "2..2", rows: "2l"})
	_, err := report.Read(t.Context(), report.Request{Runs: slices.Concat(slices.Repeat(paths[:1], 40), paths)})
	require.ErrorContains(t, err, fmt.Sprintf("2 is winnable in %s but unwinnable in %s", paths[1], paths[2]))
}
