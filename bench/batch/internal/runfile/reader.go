package runfile

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
)

// A Reader walks through a run file's results in the order of their keys.
type Reader struct {
	Header Header
	Row          // the current one
	Rows   int64 // how many have been read

	file  *file
	table string // its rowid order is the order of the keys
	pages pager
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
	r := &Reader{file: f, table: "results", Row: Row{position: -1}}
	if r.Header, err = f.readHeader(); err == nil && r.Header.Source != Range {
		r.table = "temp.sorted" // in a temporary file, so memory stays flat
		_, err = f.conn.ExecContext(ctx, "CREATE TABLE temp.sorted AS SELECT * FROM results ORDER BY "+keyOrder)
	}
	if err != nil {
		return nil, errors.Join(cmp.Or(ctx.Err(), f.explain(err)), f.close())
	}
	return r, nil
}

// Next moves to the next row, and reports whether there is one.
func (r *Reader) Next() (bool, error) {
	if r.pages.mustTurn() {
		if err := r.pages.turn(r.file, r.table, r.position+1, "1"); err != nil {
			return false, r.file.explain(err)
		}
	}
	if len(r.pages.rows) == 0 {
		return false, nil
	}
	r.Row, r.pages.rows = r.pages.rows[0], r.pages.rows[1:]
	r.Rows++
	return true, nil
}

// Path is the path that the file was opened by.
func (r *Reader) Path() string { return r.file.path }

// Close closes the file.
func (r *Reader) Close() error { return r.file.close() }
