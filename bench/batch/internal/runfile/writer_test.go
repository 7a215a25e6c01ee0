package runfile

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
)

func newWriter(tb testing.TB) *Writer {
	tb.Helper()
	h := Header{Rules: engine.Rules{Draw: 3}, Deals: Selection{"solvitaire", Range, "0..999999999", 1e9}, Shards: 1}
	w, err := Resume(filepath.Join(tb.TempDir(), "run.db"), h, solver.Options{}, "'); DROP TABLE results; --")
	require.NoError(tb, err)
	return w
}

func add(w *Writer, n int64) error {
	result := solver.Result{Verdict: solver.Winnable, Nodes: n % 500, Elapsed: 40 * time.Microsecond}
	return w.Add(n, &Row{Key: Key{Number: n}, Result: result})
}

func saveNow(w *Writer) error {
	w.savedAt = time.Time{}
	return w.SaveIfDue()
}

// openCopies opens one file as if it were so many runs.
func openCopies(t *testing.T, path string, n int) []*Reader {
	t.Helper()
	run, err := Inspect(path)
	require.NoError(t, err)
	var g Group
	t.Cleanup(g.Close)
	require.NoError(t, g.Open(t.Context(), slices.Repeat([]Run{run}, n)))
	return g.Readers
}

func savedRows(t *testing.T, path string) int64 {
	t.Helper()
	r := openCopies(t, path, 1)[0]
	for r.Row != nil {
		require.NoError(t, r.Next())
	}
	return r.Rows
}

func TestALongRangeIsCopiedWholeAndInOrder(t *testing.T) {
	const rows = rowsPerCopy + 3
	w := newWriter(t)
	require.NoError(t, w.exec(`WITH RECURSIVE n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n LIMIT ?)
		INSERT INTO results SELECT 2 * i, 2 * i, 1, NULL, 0, 0, 1 FROM n`, rows))
	require.NoError(t, w.save())
	require.NoError(t, w.Close())
	r := openCopies(t, w.path, maxOpenFiles+1)[maxOpenFiles]
	for r.Row != nil && r.Row.Key.Number == 2*(r.Rows-1) {
		require.NoError(t, r.Next())
	}
	assert.Nil(t, r.Row)
	assert.EqualValues(t, rows, r.Rows)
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
	openCopies(t, w.path, maxOpenFiles+1)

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
