package runfile

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
)

// A Reader walks through a run file's results in the order of their keys, as they stood when it was opened.
type Reader struct {
	Header Header
	Key    Key // of the current row
	Outcome
	Rows int64 // how many have been read

	file   *file
	rows   *sql.Rows
	fields []any
}

// Open opens a run file for reading. A batch may be writing it.
func Open(path string) (*Reader, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, BadInputf("%s: no such file", path)
	}
	// Not mode=ro, which could not undo a save that was cut short. SQLite still opens a write-protected file.
	f, err := open(path, "mode=rw&_query_only=1&_busy_timeout=10000&_pragma=cache_size(-256)")
	if err != nil {
		return nil, err
	}
	r := &Reader{file: f}
	r.fields = append([]any{&r.Key}, r.Outcome.fields()...)
	if r.Header, err = f.readHeader(); err == nil {
		order := keyOrder // SQLite sorts in temporary files, so memory stays flat
		if r.Header.Source == Range {
			order = "position"
		}
		r.rows, err = f.conn.QueryContext(forever, "SELECT seed, "+outcomeColumns+" FROM results ORDER BY "+order)
	}
	if err != nil {
		return nil, errors.Join(f.explain(err), f.close())
	}
	return r, nil
}

// Next moves to the next row, and reports whether there is one.
func (r *Reader) Next() (bool, error) {
	if !r.rows.Next() {
		return false, r.file.explain(r.rows.Err())
	}
	r.Rows++
	return true, r.file.explain(r.rows.Scan(r.fields...))
}

// Path is the path that the file was opened by.
func (r *Reader) Path() string { return r.file.path }

// Close closes the file.
func (r *Reader) Close() error { return errors.Join(r.rows.Close(), r.file.close()) }
