package batch_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

var closed = engine.Rules{Draw: 3}

func rangeSpec(tb testing.TB, name, text string) batch.Spec {
	tb.Helper()
	seeds, err := numbering.ParseRange(name, text)
	require.NoError(tb, err)
	return batch.Spec{Source: batch.Range(seeds), Rules: closed, Options: solver.Options{Workers: 3}}
}

func listSpec(t *testing.T, list io.Reader) batch.Spec {
	t.Helper()
	source, err := batch.List{File: list}.Seeds(t.Context(), numbering.Default)
	require.NoError(t, err)
	return batch.Spec{Source: source, Rules: closed}
}

func collect(t *testing.T, spec batch.Spec) (records []batch.Record) {
	t.Helper()
	require.NoError(t, batch.Run(t.Context(), spec, func(r batch.Record) error {
		records = append(records, r)
		return nil
	}))
	return records
}

func verdicts(records []batch.Record) (lines []string) {
	for _, r := range records {
		lines = append(lines, fmt.Sprint(r.Seed, r.Verdict))
	}
	return lines
}

func ignore(batch.Record) error { return nil }

func TestRecordsComeInOrderWithTheirOwnResults(t *testing.T) {
	spec := rangeSpec(t, numbering.Default, "1..1500")
	spec.Moves, spec.Options.Workers, spec.Options.Memory = true, 8, 8<<20 // the window goes round twice
	spec.Options.MaxNodes = 20_000
	alone := solver.New(solver.Options{Workers: 1})
	records := collect(t, spec)
	require.Len(t, records, 1500)
	for i, r := range records {
		require.Equal(t, fmt.Sprint(i+1), r.Seed.String())
		switch r.Verdict {
		case solver.Winnable:
			require.NoError(t, engine.Verify(r.Seed.Deal(), closed, r.Moves))
		case solver.Unwinnable:
			want, err := alone.Solve(t.Context(), r.Seed.Deal(), closed)
			require.NoError(t, err)
			require.Equal(t, want.Verdict, r.Verdict, "seed %v", r.Seed)
		}
	}
}

func TestShardsSplitAnySourceEvenly(t *testing.T) {
	for _, spec := range []batch.Spec{
		rangeSpec(t, numbering.Default, "5..11"),
		listSpec(t, strings.NewReader("5\n6\n7\n8\n9\n10\n11\n")),
	} {
		for shard, want := range map[batch.Shard]string{
			{0, 3}: "5 8 11", {1, 3}: "6 9", {2, 3}: "7 10", {6, 9}: "11", {7, 9}: "",
		} {
			spec.Shard = shard
			var seeds []string
			for _, r := range collect(t, spec) {
				seeds = append(seeds, r.Seed.String())
			}
			assert.Equal(t, want, strings.Join(seeds, " "))
			assert.EqualValues(t, len(seeds), spec.Size())
		}
	}
}

func TestResultsStreamFromAPipeThatStaysOpen(t *testing.T) {
	reader, writer := io.Pipe()
	defer writer.Close()
	go fmt.Fprintln(writer, "1001")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	spec, emitted := listSpec(t, reader), 0
	spec.CaughtUp = func() error { // each seed is sent only in answer to the last result
		if emitted == 3 {
			cancel()
			return nil
		}
		_, err := fmt.Fprintln(writer, 1001+emitted)
		return err
	}
	err := batch.Run(ctx, spec, func(batch.Record) error { emitted++; return nil })
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 3, emitted)
}

func TestABadLineStopsAFileAtOnceAndAPipeInTurn(t *testing.T) {
	const list = "1\n2\n3.5\n4\n"
	_, err := batch.List{File: strings.NewReader(list)}.Seeds(t.Context(), numbering.Default)
	require.ErrorIs(t, err, batch.ErrBadInput)
	require.ErrorContains(t, err, "line 3")

	emitted := 0
	err = batch.Run(t.Context(), listSpec(t, io.MultiReader(strings.NewReader(list))),
		func(batch.Record) error { emitted++; return nil })
	require.ErrorIs(t, err, batch.ErrBadInput)
	assert.Equal(t, 2, emitted)
}

func TestAnErrorFromEmitEndsAnEndlessBatch(t *testing.T) {
	enough := errors.New("enough")
	err := batch.Run(t.Context(), rangeSpec(t, numbering.Default, "1..2000000000"), func(batch.Record) error { return enough })
	assert.ErrorIs(t, err, enough)
}

func TestBadSpecsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*batch.Spec){
		"no source":  func(p *batch.Spec) { p.Source = batch.Source{} },
		"draw must":  func(p *batch.Spec) { p.Rules.Draw = 0 },
		"no shard":   func(p *batch.Spec) { p.Shard = batch.Shard{Index: 1} },
		"workers":    func(p *batch.Spec) { p.Options.Workers = -1 },
		"read twice": func(p *batch.Spec) { *p = listSpec(t, io.MultiReader()); p.Out = runPath(t) },
	} {
		spec := rangeSpec(t, numbering.Default, "1..2")
		spoil(&spec)
		err := batch.Run(t.Context(), spec, ignore)
		require.ErrorIs(t, err, batch.ErrBadInput)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzParseShard(f *testing.F) {
	for _, text := range []string{"0/4", " 3 / 4", "4/4", "-1/2", "1/0", "1", "1/2/3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := batch.ParseShard(text); err == nil {
			assert.True(t, 0 <= s.Index && s.Index < s.Of && strings.Count(text, "/") == 1)
		}
	})
}
