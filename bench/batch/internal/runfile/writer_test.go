package runfile

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
)

func newWriter(tb testing.TB) *Writer {
	tb.Helper()
	h := Header{Rules: engine.Rules{Draw: 3}, Plan: Plan{"solvitaire", Range, "0..999999999", 1e9}, Shards: 1}
	w, err := Resume(filepath.Join(tb.TempDir(), "run.db"), h, solver.Options{}, "'); DROP TABLE results; --")
	require.NoError(tb, err)
	return w
}

func add(w *Writer, n int64) error {
	result := solver.Result{Verdict: solver.Winnable, Nodes: n % 500, Elapsed: 40 * time.Microsecond}
	return w.Add(n, Key{Number: n}, &result, nil)
}

func saveNow(w *Writer) error {
	w.savedAt = time.Time{}
	return w.SaveIfDue()
}

func savedRows(t *testing.T, path string) int64 {
	t.Helper()
	r, err := Open(t.Context(), path)
	require.NoError(t, err)
	defer r.Close()
	for more := true; more; {
		more, err = r.Next()
		require.NoError(t, err)
	}
	return r.Rows
}

func TestAFullDiskLeavesTheLastSave(t *testing.T) {
	w := newWriter(t)
	require.NoError(t, add(w, 0))
	require.NoError(t, saveNow(w))
	before, err := os.ReadFile(w.path)
	require.NoError(t, err)

	require.NoError(t, w.exec("PRAGMA max_page_count = 8"))
	for n := int64(1); n < 1e5 && err == nil; n++ {
		err = add(w, n)
	}
	require.ErrorContains(t, err, "the disk is full")
	require.ErrorContains(t, w.Close(), "the disk is full")
	after, err := os.ReadFile(w.path)
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

func TestAReaderOnlyPutsASaveOff(t *testing.T) {
	w := newWriter(t)
	require.NoError(t, add(w, 0))
	require.NoError(t, saveNow(w))
	reader, err := open(w.path, "mode=ro")
	require.NoError(t, err)
	require.NoError(t, reader.exec("BEGIN; SELECT * FROM results"))
	require.NoError(t, add(w, 1))
	require.NoError(t, saveNow(w))
	assert.True(t, w.unsaved)

	require.NoError(t, reader.close())
	require.NoError(t, saveNow(w))
	assert.EqualValues(t, 2, savedRows(t, w.path))
	require.NoError(t, w.Close())
}

func TestAReportNeverPutsASaveOff(t *testing.T) {
	w := newWriter(t)
	const rows = 2 * rowsPerPage
	for n := range int64(rows) {
		require.NoError(t, add(w, n))
	}
	require.NoError(t, saveNow(w))
	reader, err := Open(t.Context(), w.path)
	require.NoError(t, err)
	defer reader.Close()
	_, err = reader.Next()
	require.NoError(t, err)

	require.NoError(t, add(w, rows))
	require.NoError(t, saveNow(w))
	assert.EqualValues(t, rows+1, savedRows(t, w.path))
	require.NoError(t, w.Close())
}

func BenchmarkAdd(b *testing.B) {
	w := newWriter(b)
	for n := int64(0); b.Loop(); n++ {
		if err := add(w, n); err != nil {
			b.Fatal(err)
		}
		if n%20_000 == 0 { // about a second of solving
			require.NoError(b, saveNow(w))
		}
	}
	require.NoError(b, w.Close())
}
