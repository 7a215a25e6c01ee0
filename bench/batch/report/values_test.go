package report_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/bench/stats"
)

func TestARepeatedDealCountsByItsTightestValue(t *testing.T) {
	paths := write(t,
		run{seeds: "1..6", rows: "1w=99/90 2w=99/90 3u 4u 5l 6u=0/0", measure: "par"},
		run{seeds: "list", rows: "3w=80/80 2w=105/99 1w=105/95 6w=0/0", measure: "par"})
	empty := slices.Repeat(write(t, run{seeds: "1..6", measure: "par"}), 20) // so that the others are copied
	var want stats.Values
	want.Undecided = 1
	want.Add(stats.Bounded{Best: 99, Bound: 95})
	want.Add(stats.Bounded{Best: 99, Bound: 99})
	want.Add(stats.Bounded{Best: 80, Bound: 80})
	want.Add(stats.Bounded{Best: 0, Bound: 0})
	for _, runs := range [][]string{paths, {paths[1], paths[0]}, slices.Concat(empty, paths)} {
		r, err := report.Read(t.Context(), report.Request{Runs: runs})
		require.NoError(t, err)
		assert.Equal(t, "par", r.Measure.Name)
		assert.Equal(t, want, r.Values)
		assert.Equal(t, stats.Tally{Winnable: 4, Unwinnable: 1, Unknown: 1}, r.Tally)
	}
}

func TestPlayIsPairedByThePlayersGames(t *testing.T) {
	play := []batch.Measure{{Name: "game", IsPlayed: true}}
	games := write(t, run{seeds: "1..5", rows: "1w=52/52 2w=52/52 3w=9/9 4w=7/52 5u=3/3", measure: "game"})
	others := write(t, run{seeds: "1..5", rows: "1w=52/52 2w=12/12 3w=52/52 4w=7/7 5l=3/3", measure: "game"})
	r, err := report.Read(t.Context(), report.Request{Measures: play, Runs: games, Against: others})
	require.NoError(t, err)
	assert.Equal(t, stats.Paired{
		Winnable:   stats.Tally{Winnable: 1, Unwinnable: 1},
		Unwinnable: stats.Tally{Winnable: 1, Unwinnable: 1},
		Unknown:    stats.Tally{Unwinnable: 1},
	}, r.Paired)
	assert.Equal(t, stats.Tally{Winnable: 2, Unwinnable: 2, Unknown: 1}, r.Trail[len(r.Trail)-1])
	assert.InDelta(t, (40-43)/5.0, r.Differences.Mean(), 1e-9)

	solved := write(t, run{seeds: "1..5", rows: "1w 2w 3w 4w 5l"})
	r, err = report.Read(t.Context(), report.Request{Measures: play, Runs: solved, Against: games})
	require.NoError(t, err)
	assert.Equal(t, stats.Tally{Winnable: 2, Unwinnable: 1, Unknown: 1}, r.Paired.Winnable)
	assert.Zero(t, r.Differences)

	lost := write(t, run{seeds: "1..1", rows: "1l"})
	_, err = report.Read(t.Context(), report.Request{Measures: play, Runs: games, Against: lost})
	require.ErrorContains(t, err, "contradict")
}

func TestValuesArePairedWhereBothSidesHaveOne(t *testing.T) {
	r, err := report.Read(t.Context(), report.Request{
		Runs:    write(t, run{seeds: "1..6", rows: "1w=90/90 2w=99/95 3w=80/80 4u 5u 6w=70/70", measure: "par", worryBack: true}),
		Against: write(t, run{seeds: "1..5", rows: "1w=93/93 2w=100/100 3l 4w=88/88 5l", measure: "par"}),
	})
	require.NoError(t, err)
	var want stats.Differences
	want.Undecided = 1
	want.Add(stats.Bounded{Best: 90, Bound: 90}, stats.Bounded{Best: 93, Bound: 93})
	want.Add(stats.Bounded{Best: 99, Bound: 95}, stats.Bounded{Best: 100, Bound: 100})
	assert.Equal(t, want, r.Differences)
}
