package batch_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

// scripted is a measure that finds the same of every deal. Its line is as many draws as its value.
func scripted(verdict solver.Verdict, reason solver.Reason, v *batch.Value) batch.Measure {
	if v != nil {
		v.Line = draws(v.Best)
	}
	take := func(context.Context, *solver.Solver, engine.Position, engine.Rules) (solver.Result, *batch.Value, error) {
		return solver.Result{Verdict: verdict, Reason: reason}, v, nil
	}
	return batch.Measure{Name: "scripted", Take: take}
}

func stoppedAt(best, bound int) batch.Measure {
	return scripted(solver.Winnable, solver.OutOfNodes, &batch.Value{Best: best, Bound: bound})
}

func draws(n int) (line []engine.Move) {
	for range n {
		line = append(line, engine.Draw())
	}
	return line
}

func measuredSpec(t *testing.T, seeds string, m batch.Measure) batch.Spec {
	t.Helper()
	spec := rangeSpec(t, numbering.Default, seeds)
	spec.Out, spec.Measure, spec.Options.MaxNodes = runPath(t), m, 1000
	return spec
}

func TestARetryNeedsALargerLimitAndLosesNothing(t *testing.T) {
	spec := measuredSpec(t, "2..2", batch.Measure{})
	spec.Moves = true
	for _, attempt := range []struct {
		why         string
		nodes       int64
		finds       batch.Measure
		retried     bool
		best, bound int
	}{
		{"the first", 1000, stoppedAt(9, 3), true, 9, 3},
		{"the same limit", 1000, stoppedAt(6, 6), false, 9, 3},
		{"a worse line and a better bound", 2000, stoppedAt(12, 5), true, 9, 5},
		{"a smaller limit", 1500, stoppedAt(6, 6), false, 9, 5},
		{"not even a verdict", 3000, scripted(solver.Unknown, solver.OutOfNodes, nil), true, 9, 5},
		{"a better line and a worse bound", 4000, stoppedAt(7, 0), true, 7, 5},
		{"a bound that meets the stored line", 5000, stoppedAt(8, 7), true, 7, 7},
		{"already exact", 0, stoppedAt(1, 1), false, 7, 7},
	} {
		spec.Measure, spec.Options.MaxNodes = attempt.finds, attempt.nodes
		r := collect(t, spec)[0]
		assert.Equal(t, attempt.retried, !r.Recalled, attempt.why)
		assert.Equal(t, &batch.Value{Best: attempt.best, Bound: attempt.bound, Line: draws(attempt.best)}, r.Value, attempt.why)
		assert.Equal(t, solver.Winnable, r.Verdict, attempt.why)
		assert.Equal(t, r.Exact(), r.Reason == "", attempt.why)
		require.NoError(t, engine.Verify(r.Deal(), closed, r.Moves), "a line that does not win is not the win")
	}
}

func TestValuesResumeAcrossPages(t *testing.T) {
	spec := measuredSpec(t, "1..1300", stoppedAt(9, 3))
	collect(t, spec)
	edit(t, spec.Out, "UPDATE results SET bound = value WHERE position % 2 = 0; DELETE FROM results WHERE position = 1101")
	spec.Measure, spec.Options.MaxNodes = stoppedAt(12, 5), 2000
	assert.Equal(t, 650, solvedAnew(collect(t, spec)))
	assert.Zero(t, solvedAnew(collect(t, spec)))
	r, err := report.Read(t.Context(), report.Request{Runs: []string{spec.Out}})
	require.NoError(t, err)
	assert.Equal(t, map[int]int64{9: 1299, 12: 1}, r.Values.Histogram)
	assert.EqualValues(t, 650, r.Values.Inexact)
}

func TestAnUnknownIsRetriedThoughItsValueIsExact(t *testing.T) {
	spec := measuredSpec(t, "1..1", scripted(solver.Unknown, solver.OutOfNodes, new(batch.Value)))
	collect(t, spec)
	spec.Measure, spec.Options.MaxNodes = scripted(solver.Unwinnable, "", new(batch.Value)), 0
	assert.Equal(t, []string{"1 unwinnable"}, verdicts(collect(t, spec)))
}

func TestAnInterruptedRetryLeavesTheFileAlone(t *testing.T) {
	spec := measuredSpec(t, "2..2", stoppedAt(9, 3))
	collect(t, spec)
	saved := contents(t, spec.Out)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	spec.Options.MaxNodes = 0
	spec.Measure.Take = func(context.Context, *solver.Solver, engine.Position, engine.Rules) (solver.Result, *batch.Value, error) {
		cancel()
		return solver.Result{Verdict: solver.Winnable, Reason: solver.Interrupted}, &batch.Value{Best: 20}, nil
	}
	require.ErrorIs(t, batch.Run(ctx, spec, ignore), context.Canceled)
	assert.Equal(t, saved, contents(t, spec.Out))
}

func TestAMeasuredFileThatIsWrongIsNamedAndUnchanged(t *testing.T) {
	retry := func(m batch.Measure) func(*batch.Spec) {
		return func(p *batch.Spec) { p.Measure, p.Options.MaxNodes = m, 0 }
	}
	change := func(statement string) func(*batch.Spec) { return func(p *batch.Spec) { edit(t, p.Out, statement) } }
	for _, c := range []struct {
		spoil func(*batch.Spec)
		want  string
		kind  error
	}{
		{retry(batch.Measure{}), "another measure: scripted, not verdict", batch.ErrBadInput},
		{func(p *batch.Spec) { p.Measure.Name = "other" }, "another measure: scripted, not other", batch.ErrBadInput},
		{func(p *batch.Spec) { p.Measure.Take = nil }, "needs both", batch.ErrBadInput},
		{change("UPDATE results SET bound = NULL"), "damaged", batch.ErrBadInput},
		{change("UPDATE results SET value = -1"), "not a count", batch.ErrBadInput},
		{change("UPDATE run SET measure = ''"), "damaged", batch.ErrBadInput},
		{change("UPDATE results SET moves = 'KS:W-F'"), "do not replay", solver.ErrFault},
		{retry(stoppedAt(2, 2)), "stored as 3 to 9, and is now found 2", solver.ErrFault},
		{retry(scripted(solver.Unwinnable, "", nil)), "stored as winnable, and is now found unwinnable", solver.ErrFault},
	} {
		spec := measuredSpec(t, "2..2", stoppedAt(9, 3))
		collect(t, spec)
		spec.Moves = true
		c.spoil(&spec)
		before := contents(t, spec.Out)
		err := batch.Run(t.Context(), spec, ignore)
		require.ErrorContains(t, err, c.want)
		require.ErrorIs(t, err, c.kind)
		assert.Equal(t, before, contents(t, spec.Out))
	}
}
