package batch

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch/internal/runfile"
	"klondike/bench/batch/report"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

func TestDealsBehindASlowOneAreSavedButNotEmitted(t *testing.T) {
	seeds, err := numbering.ParseRange(numbering.Default, "1..4")
	require.NoError(t, err)
	var emitted []numbering.Seed
	r := &run{
		Plan:   Plan{Source: Range(seeds), Rules: engine.Rules{Draw: 3}, Out: filepath.Join(t.TempDir(), "run.db")},
		window: newWindow(4),
		emit:   func(record Record) error { emitted = append(emitted, record.Seed); return nil },
	}
	r.file, err = runfile.Resume(r.Out, r.header(), r.Options, "")
	require.NoError(t, err)
	require.NoError(t, r.feed(t.Context()))
	for n := range 4 {
		s := r.claim()
		s.Verdict = solver.Unwinnable
		s.done.Store(n != 1)
	}
	require.NoError(t, r.collect())
	require.NoError(t, r.file.Close())

	assert.Equal(t, []numbering.Seed{seeds.At(0)}, emitted)
	saved, err := report.Read(t.Context(), report.Request{Runs: []string{r.Out}})
	require.NoError(t, err)
	assert.Equal(t, []string{"2"}, saved.Missing.Seeds)
}
