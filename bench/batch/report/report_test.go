package report_test

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch/internal/runfile"
	"klondike/bench/batch/report"
	"klondike/bench/stats"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

// A run describes a file. Each of its rows is a seed and a letter: w for won, l for lost, u for unknown.
// A value and its bound may follow, as in 2w=97/95.
type run struct {
	seeds, rows   string // seeds that are no range stand for a list of four seeds
	shard, shards int64
	worryBack     bool
	numbering     string
	measure       string
}

func write(t *testing.T, runs ...run) (paths []string) {
	t.Helper()
	for i, r := range runs {
		h := runfile.Header{Rules: engine.Rules{Draw: 3, WorryBack: r.worryBack}, Shard: r.shard, Shards: max(r.shards, 1)}
		h.Measure = r.measure
		h.Deals = runfile.Selection{Numbering: cmp.Or(r.numbering, "pysol"), Kind: runfile.Seeds, Name: r.seeds, Size: 4}
		if seeds, err := numbering.ParseRange(h.Deals.Numbering, r.seeds); err == nil {
			h.Deals.Kind, h.Deals.Size = runfile.Range, seeds.Len()
		}
		paths = append(paths, filepath.Join(t.TempDir(), fmt.Sprint(i, ".db")))
		w, err := runfile.Resume(paths[i], h, solver.Options{}, "")
		require.NoError(t, err)
		for position, row := range strings.Fields(r.rows) {
			var value *runfile.Value
			row, text, measured := strings.Cut(row, "=")
			if measured {
				value = new(runfile.Value)
				_, err := fmt.Sscanf(text, "%d/%d", &value.Best, &value.Bound)
				require.NoError(t, err)
			}
			seed, letter := row[:len(row)-1], row[len(row)-1:]
			result := solver.Result{Verdict: solver.Verdict(strings.Index("uwl", letter)), Nodes: 10}
			require.NoError(t, w.Add(int64(position), &runfile.Row{Key: runfile.KeyOf(seed), Result: result, Value: value}))
		}
		require.NoError(t, w.Close())
	}
	return paths
}

func TestAnOverlapCountsOnceByItsDecidedVerdict(t *testing.T) {
	var listed []string
	r, err := report.Read(t.Context(), report.Request{
		Runs: write(t,
			run{seeds: "1..4", rows: "1w 2u 3l 4u"},
			run{seeds: "list", rows: "10000000000000000000l 4u ms5w 2w"},
			run{seeds: "other", rows: "3u 9999999999999999999w 1w 1w"}),
		Each: func(name string, v solver.Verdict) error { listed = append(listed, name+" "+v.String()); return nil },
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"1 winnable", "2 winnable", "3 unwinnable", "4 unknown", "ms5 winnable",
		"9999999999999999999 winnable", "10000000000000000000 unwinnable"}, listed)
	assert.Equal(t, stats.Tally{Winnable: 4, Unwinnable: 2, Unknown: 1}, r.Tally)
	assert.Equal(t, r.Tally, r.Trail[len(r.Trail)-1])
	assert.EqualValues(t, 5, r.Repeats)
	assert.EqualValues(t, 70, r.Nodes.Sum)
	assert.Zero(t, r.Missing)
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	for want, runs := range map[string][]run{
		"{0 [] false [] []}":                           {{seeds: "1..4", rows: "1w 2w"}, {seeds: "3..4", rows: "3w 4w"}},
		"{3 [3..5] false [] []}":                       {{seeds: "6..6", rows: "6w"}, {seeds: "1..2", rows: "1w 2w"}},
		"{3 [1 3..4] false [] [0]}":                    {{seeds: "1..4", rows: "2w"}},
		"{2 [1..2] false [] [0]}":                      {{seeds: "1..2"}},
		"{1 [ms2] false [] [1]}":                       {{seeds: "1..1", rows: "1w"}, {seeds: "ms1..ms3", rows: "ms1w ms3w"}},
		"{2 [2 4] false [1/2 of pysol seeds 1..4] []}": {{seeds: "1..4", rows: "1w 3w", shards: 2}},
		"{2 [9223372036854775807..9223372036854775808] false [] [0]}": {
			{seeds: "9223372036854775806..9223372036854775809", rows: "9223372036854775806w 9223372036854775809w"},
		},
		"{3 [] false [0/2 of a list of 4 pysol seeds (digest list)] [0]}": {{seeds: "list", rows: "8w", shard: 1, shards: 2}},
		"{11 [2 4 6 8 10 12 14 16 18 20] true [] [0]}": {
			{seeds: "1..22", rows: "1w 3w 5w 7w 9w 11w 13w 15w 17w 19w 21w"},
		},
	} {
		r, err := report.Read(t.Context(), report.Request{Runs: write(t, runs...)})
		require.NoError(t, err)
		for i, path := range r.Missing.Unfinished {
			r.Missing.Unfinished[i] = strings.TrimSuffix(filepath.Base(path), ".db")
		}
		assert.Equal(t, want, fmt.Sprint(r.Missing))
	}
}

func TestPairsAreTheSharedDeals(t *testing.T) {
	r, err := report.Read(t.Context(), report.Request{
		Runs:    write(t, run{seeds: "1..7", rows: "1w 2w 3w 4l 5u 6w 7w", worryBack: true}),
		Against: write(t, run{seeds: "2..5", rows: "2w 3l 4l 5l"}, run{seeds: "7..9", rows: "7u 8w 9w"}),
	})
	require.NoError(t, err)
	assert.Equal(t, stats.Paired{
		Winnable:   stats.Tally{Winnable: 1, Unwinnable: 1, Unknown: 1},
		Unwinnable: stats.Tally{Unwinnable: 1},
		Unknown:    stats.Tally{Unwinnable: 1},
	}, r.Paired)
	assert.Equal(t, stats.Tally{Winnable: 3, Unwinnable: 3, Unknown: 1}, r.Against.Tally)
}

func TestFilesThatDoNotGoTogether(t *testing.T) {
	won, lost := run{seeds: "1..1", rows: "1w"}, run{seeds: "1..1", rows: "1l"}
	looser, foreign := run{seeds: "1..1", rows: "1l", worryBack: true}, run{seeds: "1..1", numbering: "greenfelt"}
	par := run{seeds: "1..1", rows: "1w=97/95", measure: "par"}
	for _, c := range []struct {
		runs, against []run
		want          string
		badInput      bool
	}{
		{[]run{lost, {seeds: "1..1", rows: "1u"}, won}, nil, "contradict each other: 1 is winnable in", false},
		{[]run{lost}, []run{won}, "contradict", false},
		{[]run{won}, []run{looser}, "contradict", false},
		{[]run{won, looser}, nil, "different rules", true},
		{[]run{won, par}, nil, "cannot merge runs with different measures", true},
		{[]run{par}, []run{won}, "cannot compare runs with different measures", true},
		{[]run{par, {seeds: "1..1", rows: "1w=94/90", measure: "par"}}, nil, "contradict each other: 1 has the value", false},
		{[]run{won, foreign}, nil, "mix numberings", true},
		{[]run{won}, []run{foreign}, "mix numberings", true},
		{[]run{won}, []run{{seeds: "2..2", rows: "2w"}}, "no deal in common", true},
	} {
		_, err := report.Read(t.Context(), report.Request{Runs: write(t, c.runs...), Against: write(t, c.against...)})
		require.ErrorContains(t, err, c.want)
		assert.Equal(t, c.badInput, errors.Is(err, runfile.ErrBadInput), c.want)
	}
}
