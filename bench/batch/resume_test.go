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
	"klondike/engine"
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
	for name, plan := range map[string]batch.Plan{
		"past a page":    rangePlan(t, numbering.Default, "1..4500"),
		"across 64 bits": rangePlan(t, "pysol", "9223372036854775800..9223372036854775830"),
		"a list":         listPlan(t, strings.NewReader("9\n-7\n9\n1\n2\n")),
	} {
		t.Run(name, func(t *testing.T) {
			plan.Out = runPath(t)
			first := collect(t, plan)
			saved := contents(t, plan.Out)
			assert.Zero(t, solvedAnew(collect(t, plan)))
			assert.Equal(t, saved, contents(t, plan.Out), "a finished run is left alone")

			edit(t, plan.Out, "DELETE FROM results WHERE position IN (0, 3) OR position = (SELECT max(position) FROM results)")
			again := collect(t, plan)
			assert.Equal(t, verdicts(first), verdicts(again))
			assert.Equal(t, 3, solvedAnew(again))
			assert.Equal(t, first[1].Nodes, again[1].Nodes)
			assert.Zero(t, solvedAnew(collect(t, plan)))
		})
	}
}

func TestResumeFindsMovesAgain(t *testing.T) {
	plan := rangePlan(t, numbering.Default, "1..20")
	plan.Out = runPath(t)
	first := collect(t, plan)
	plan.Moves = true
	again := collect(t, plan)
	assert.Equal(t, verdicts(first), verdicts(again))
	for _, r := range again {
		assert.Equal(t, r.Verdict == solver.Winnable, engine.Verify(r.Deal(), closed, r.Moves) == nil)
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
			plan := rangePlan(t, numbering.Default, "1..5")
			plan.Out, plan.Options = runPath(t), before
			collect(t, plan)
			edit(t, plan.Out, `UPDATE results SET won = NULL,
				reason = '["timeout", "max-nodes", "memory", "unplayable-order"]' ->> position WHERE position < 4`)
			c.change(&plan.Options)
			var retried []int
			for i, r := range collect(t, plan) {
				if !r.Recalled {
					retried = append(retried, i)
				}
			}
			assert.Equal(t, c.retried, retried)
			assert.Zero(t, solvedAnew(collect(t, plan)))
		})
	}
}

func TestAnUnfitFileIsRefusedAndUnchanged(t *testing.T) {
	replace := func(data string) func(*testing.T, *batch.Plan) {
		return func(t *testing.T, p *batch.Plan) { //nolint:thelper // a test case
			require.NoError(t, os.WriteFile(p.Out, []byte(data), 0o600))
		}
	}
	for name, c := range map[string]struct {
		spoil func(*testing.T, *batch.Plan)
		want  string
	}{
		"rules":     {func(_ *testing.T, p *batch.Plan) { p.Rules.Passes = 3 }, "other rules"},
		"range":     {func(t *testing.T, p *batch.Plan) { p.Source = rangePlan(t, "solvitaire", "1..6").Source }, "another plan"},
		"numbering": {func(t *testing.T, p *batch.Plan) { p.Source = rangePlan(t, "pysol", "1..5").Source }, "another plan"},
		"shard":     {func(_ *testing.T, p *batch.Plan) { p.Shard.Of = 2 }, "holds shard 0/1"},
		"newer":     {func(t *testing.T, p *batch.Plan) { edit(t, p.Out, "PRAGMA user_version = 2") }, "has format 2"},
		"foreign":   {func(t *testing.T, p *batch.Plan) { edit(t, p.Out, "PRAGMA application_id = 0") }, "not a run"},
		"cut short": {func(t *testing.T, p *batch.Plan) { require.NoError(t, os.Truncate(p.Out, 5000)) }, "damaged"},
		"text":      {replace("seed,verdict\n1,winnable\n"), "not a run"},
		"one byte":  {replace("7"), "not a run"},
	} {
		t.Run(name, func(t *testing.T) {
			plan := rangePlan(t, numbering.Default, "1..5")
			plan.Out = runPath(t)
			collect(t, plan)
			c.spoil(t, &plan)
			before := contents(t, plan.Out)
			err := batch.Run(t.Context(), plan, ignore)
			require.ErrorIs(t, err, batch.ErrBadInput)
			require.ErrorContains(t, err, c.want)
			assert.Equal(t, before, contents(t, plan.Out))
		})
	}
}

func TestAListIsKnownByItsSeeds(t *testing.T) {
	path := runPath(t)
	run := func(list string) error {
		plan := listPlan(t, strings.NewReader(list))
		plan.Out = path
		return batch.Run(t.Context(), plan, ignore)
	}
	require.NoError(t, run("1\n23\n"))
	require.NoError(t, run("\ufeff01\r\n\r\n23"))
	assert.ErrorContains(t, run("12\n3\n"), "another plan")
}

func TestASecondWriterIsRefusedAndAnInterruptSaves(t *testing.T) {
	plan := rangePlan(t, numbering.Default, "1..2000000000")
	plan.Out = runPath(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var emitted int
	err := batch.Run(ctx, plan, func(batch.Record) error {
		if emitted++; emitted == 1 {
			cancel()
			assert.ErrorContains(t, batch.Run(t.Context(), plan, ignore), "another process is writing")
		}
		return nil
	})
	require.ErrorIs(t, err, context.Canceled)

	err = batch.Run(t.Context(), plan, func(r batch.Record) error {
		if emitted--; emitted < 0 {
			return os.ErrClosed
		}
		require.True(t, r.Recalled)
		return nil
	})
	assert.ErrorIs(t, err, os.ErrClosed)
}
