package batch_test

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/bench/stats"
	"klondike/engine/numbering"
	"klondike/solver"
)

func runPath(t *testing.T) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "it's a run #1 %20 é.db")
}

func edit(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(statement)
	require.NoError(t, err)
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func solvedAnew(records []batch.Record) (n int) {
	for _, r := range records {
		if !r.Recalled {
			n++
		}
	}
	return n
}

func TestResumeSolvesOnlyWhatIsMissing(t *testing.T) {
	for name, spec := range map[string]batch.Spec{
		"past a page":    rangeSpec(t, numbering.Default, "1..600"),
		"across 64 bits": rangeSpec(t, "pysol", "9223372036854775800..9223372036854775830"),
		"a list":         listSpec(t, strings.NewReader("9\n-7\n9\n1\n2\n")),
	} {
		t.Run(name, func(t *testing.T) {
			spec.Out = runPath(t)
			first := collect(t, spec)
			saved := contents(t, spec.Out)
			assert.Zero(t, solvedAnew(collect(t, spec)))
			assert.Equal(t, saved, contents(t, spec.Out), "a finished run is left alone")

			edit(t, spec.Out, "DELETE FROM results WHERE position IN (0, 3) OR position = (SELECT max(position) FROM results)")
			again := collect(t, spec)
			assert.Equal(t, verdicts(first), verdicts(again))
			assert.Equal(t, 3, solvedAnew(again))
			assert.Equal(t, first[1].Nodes, again[1].Nodes)
			assert.Zero(t, solvedAnew(collect(t, spec)))
		})
	}
}

func TestUnknownsAreRetriedOnlyWithMoreOfWhatRanOut(t *testing.T) {
	before := solver.Options{Timeout: time.Hour, MaxNodes: 1 << 40, Memory: 1 << 30}
	for name, c := range map[string]struct {
		change  func(*solver.Options)
		retried []int
	}{
		"same":       {func(*solver.Options) {}, nil},
		"less":       {func(o *solver.Options) { o.Timeout, o.MaxNodes, o.Memory = time.Minute, 1<<30, 1<<29 }, nil},
		"more time":  {func(o *solver.Options) { o.Timeout *= 2 }, []int{0}},
		"more nodes": {func(o *solver.Options) { o.MaxNodes *= 2 }, []int{1}},
		"no limits":  {func(o *solver.Options) { *o = solver.Options{} }, []int{0, 1, 2}},
		"method":     {func(o *solver.Options) { o.Method = solver.ProverOnly }, []int{0, 1, 2, 3}},
	} {
		t.Run(name, func(t *testing.T) {
			spec := rangeSpec(t, numbering.Default, "1..5")
			spec.Out, spec.Options = runPath(t), before
			collect(t, spec)
			edit(t, spec.Out, `UPDATE results SET won = NULL,
				reason = '["timeout", "max-nodes", "memory", "unplayable-order"]' ->> position WHERE position < 4`)
			c.change(&spec.Options)
			var retried []int
			for i, r := range collect(t, spec) {
				if !r.Recalled {
					retried = append(retried, i)
				}
			}
			assert.Equal(t, c.retried, retried)
			assert.Zero(t, solvedAnew(collect(t, spec)))
		})
	}
}

func TestAnUnfitFileIsRefusedAndUnchanged(t *testing.T) {
	replace := func(data string) func(*batch.Spec) {
		return func(p *batch.Spec) { require.NoError(t, os.WriteFile(p.Out, []byte(data), 0o600)) }
	}
	change := func(statement string) func(*batch.Spec) { return func(p *batch.Spec) { edit(t, p.Out, statement) } }
	for _, c := range []struct {
		spoil func(*batch.Spec)
		want  string
	}{
		{func(p *batch.Spec) { p.Rules.Passes = 3 }, "other rules"},
		{func(p *batch.Spec) { p.Source = rangeSpec(t, "solvitaire", "1..6").Source }, "other deals"},
		{func(p *batch.Spec) { p.Source = rangeSpec(t, "pysol", "1..5").Source }, "other deals"},
		{func(p *batch.Spec) { p.Shard.Of = 2 }, "holds shard 0/1"},
		{func(p *batch.Spec) { require.NoError(t, os.Truncate(p.Out, 5000)) }, "damaged"},
		{change("PRAGMA user_version = 3"), "has format 3"},
		{change("PRAGMA user_version = 2"), "damaged"},
		{change("PRAGMA application_id = 0"), "not a run"},
		{change("UPDATE run SET shards = 0"), "damaged"},
		{change("UPDATE results SET won = 2"), "won must be"},
		{change("UPDATE results SET nodes = -1"), "not a count"},
		{replace("seed,verdict\n1,winnable\n"), "not a run"},
		{replace("7"), "not a run"}, // SQLite takes a file of one byte for an empty one
	} {
		spec := rangeSpec(t, numbering.Default, "1..5")
		spec.Out = runPath(t)
		collect(t, spec)
		c.spoil(&spec)
		before := contents(t, spec.Out)
		err := batch.Run(t.Context(), spec, ignore)
		require.ErrorContains(t, err, c.want)
		require.ErrorIs(t, err, batch.ErrBadInput)
		assert.Equal(t, before, contents(t, spec.Out))
	}
}

// The fixture is never made anew: every release must read it as it is. It came from
// "klondike batch 1..100 --workers 1 --max-nodes 1000 --out format-1.db".
func TestFormat1StillOpens(t *testing.T) {
	spec := rangeSpec(t, numbering.Default, "1..100")
	spec.Out = runPath(t)
	require.NoError(t, os.WriteFile(spec.Out, contents(t, "../../testdata/runs/format-1.db"), 0o600))
	tally := func() stats.Tally {
		r, err := report.Read(t.Context(), report.Request{Runs: []string{spec.Out}})
		require.NoError(t, err)
		assert.Equal(t, closed, r.Rules)
		return r.Tally
	}
	assert.Equal(t, stats.Tally{Winnable: 63, Unwinnable: 16, Unknown: 21}, tally())
	assert.Equal(t, 21, solvedAnew(collect(t, spec)))
	assert.Equal(t, stats.Tally{Winnable: 75, Unwinnable: 25}, tally())
}

func TestFormat1MergesWithNewRunsWhichStayInIt(t *testing.T) {
	old := runPath(t)
	require.NoError(t, os.WriteFile(old, contents(t, "../../testdata/runs/format-1.db"), 0o600))
	spec := rangeSpec(t, numbering.Default, "91..110")
	spec.Out = runPath(t)
	collect(t, spec)
	r, err := report.Read(t.Context(), report.Request{Runs: []string{old, spec.Out}})
	require.NoError(t, err)
	assert.EqualValues(t, 110, r.Deals())
	assert.EqualValues(t, 10, r.Repeats)
	assert.Zero(t, r.Missing)
	assert.Equal(t, schemaOf(t, old), schemaOf(t, spec.Out), "a run of verdicts keeps to format 1")
}

// schemaOf is a run file's format, and the columns of its tables and views.
func schemaOf(t *testing.T, path string) (text string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer db.Close()
	require.NoError(t, db.QueryRow(`SELECT user_version || group_concat(' ' || s.name || '.' || c.name)
		FROM pragma_user_version, sqlite_schema s, pragma_table_info(s.name) c`).Scan(&text))
	return text
}

func TestAListIsKnownByItsSeeds(t *testing.T) {
	path := runPath(t)
	run := func(list string) error {
		spec := listSpec(t, strings.NewReader(list))
		spec.Out = path
		return batch.Run(t.Context(), spec, ignore)
	}
	require.NoError(t, run("1\n23\n"))
	require.NoError(t, run("\ufeff01\r\n\r\n23"))
	assert.ErrorContains(t, run("12\n3\n"), "other deals")
}

func TestASecondWriterIsRefusedAndAnInterruptSaves(t *testing.T) {
	spec := rangeSpec(t, numbering.Default, "1..2000000000")
	spec.Out = runPath(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var emitted int
	err := batch.Run(ctx, spec, func(batch.Record) error {
		emitted++
		if emitted == 1 {
			cancel()
			assert.ErrorContains(t, batch.Run(t.Context(), spec, ignore), "another process is writing")
		}
		return nil
	})
	require.ErrorIs(t, err, context.Canceled)

	err = batch.Run(t.Context(), spec, func(r batch.Record) error {
		emitted--
		if emitted < 0 {
			return os.ErrClosed
		}
		require.True(t, r.Recalled)
		return nil
	})
	assert.ErrorIs(t, err, os.ErrClosed)
}
