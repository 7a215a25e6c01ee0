package runfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	sqlite3 "modernc.org/sqlite/lib"
)

// A Reader walks through a run file's results in the order of their keys.
type Reader struct {
	Header Header
	Row          // the current one
	Rows   int64 // how many have been read

	path   string
	source rowSource
}

// A rowSource is where a Reader's rows come from: its run file, or a Spool.
type rowSource interface {
	next(*Row) (bool, error)
	close() error
}

// Open opens a run file for reading. A batch may be writing it.
func Open(ctx context.Context, path string) (*Reader, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, BadInputf("%s: no such file", path)
	}
	// Not mode=ro, which could not undo a save that was cut short. SQLite still opens a write-protected file.
	f, err := open(path, "mode=rw&_busy_timeout=10000&_pragma=cache_size(-64)&_pragma=temp.cache_size(-64)")
	if err != nil {
		return nil, err
	}
	h, err := f.readHeader()
	rows := &table{file: f, name: "results", pages: pager{measure: h.Measure}}
	if err = f.explain(err); err == nil && h.Source != Range {
		err = rows.sort(ctx)
	}
	if err != nil {
		return nil, errors.Join(cmp.Or(ctx.Err(), err), f.close())
	}
	return &Reader{Header: h, path: path, source: rows}, nil
}

// Next moves to the next row, and reports whether there is one.
func (r *Reader) Next() (bool, error) {
	more, err := r.source.next(&r.Row)
	if more {
		r.Rows++
	}
	return more, err
}

// Path is the path that the file was opened by.
func (r *Reader) Path() string { return r.path }

// Close closes the file.
func (r *Reader) Close() error { return r.source.close() }

// A table is the results of an open run file, read in the order of their rowids.
type table struct {
	*file
	name  string
	pages pager
	from  int64 // the rowid after the last one read
}

// sort makes the order of the rowids that of the keys, as it already is for a range.
func (t *table) sort(ctx context.Context) error {
	t.name = "temp.sorted" // in a temporary file, so memory stays flat
	_, err := t.conn.ExecContext(ctx, "CREATE TABLE temp.sorted AS SELECT * FROM results ORDER BY "+keyOrder)
	switch resultCode(err) {
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return fmt.Errorf("%s: cannot be sorted in a temporary file: %w", t.path, cmp.Or(whyNotOpen(t.path), err))
	}
	return t.explain(err)
}

func (t *table) next(row *Row) (bool, error) {
	if t.pages.mustTurn() {
		if err := t.pages.turn(t.file, t.name, t.from, "1"); err != nil {
			return false, t.explain(err)
		}
	}
	if len(t.pages.rows) == 0 {
		return false, nil
	}
	*row, t.pages.rows = t.pages.rows[0], t.pages.rows[1:]
	t.from = row.position + 1
	return true, nil
}
