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

// forReading has mode=rw, since mode=ro could not undo a save that was cut short. A write-protected file still opens.
const forReading = "mode=rw&_busy_timeout=10000&_pragma=cache_size(-64)"

// A Run is a run file that is not open.
type Run struct {
	Path string
	Header
}

// Inspect reads the header of a run file.
func Inspect(path string) (Run, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return Run{}, BadInputf("%s: no such file", path)
	}
	f, err := open(path, forReading)
	if err != nil {
		return Run{}, err
	}
	h, err := f.readHeader()
	return Run{path, h}, errors.Join(explain(path, err), f.close())
}

// A Reader walks through a run's results in the order of their keys. A batch may be writing the file.
type Reader struct {
	Run
	Row  *Row  // the current one, which the next replaces; nil at the end
	Rows int64 // how many have been read

	pages     *pager
	nextRowid int64
}

// Next moves to the next row.
func (r *Reader) Next() (err error) {
	r.Row, err = r.pages.seek(r.nextRowid)
	if r.Row != nil {
		r.Rows++
		r.nextRowid = r.Row.rowid + 1
	}
	return explain(r.Path, err)
}

const (
	maxOpenFiles = 16      // in a Group; each costs a descriptor, and SQLite's memory
	rowsInMemory = 1 << 15 // in the pages of all its copied runs, unless that leaves each fewer than leastPage
	leastPage    = 16
	rowsPerCopy  = 1 << 16 // a batch cannot save while a copy is reading its file, so a long range is copied in parts
)

// A Group reads any number of runs side by side.
//
// A range of seeds is stored in the order of its keys, so the first few ranges are read in place. The other runs are
// copied to one temporary database, end to end, and each is sorted on the way. Their Readers page through their own
// parts of it, and need no open file each.
type Group struct {
	Readers []*Reader

	files  []*file // the first is the temporary database
	copied int64   // the rows in it
}

// Open gives the group a Reader for each run, at its first row. Close must follow, even if Open fails.
func (g *Group) Open(ctx context.Context, runs []Run) error {
	// SQLite makes a file for a database with no name only once it outgrows the cache, and removes that itself.
	copies, err := connect("", forReading+"&_pragma=journal_mode(off)")
	if err != nil {
		return err
	}
	g.files = []*file{copies}
	for _, run := range runs {
		r := &Reader{Run: run}
		if run.Deals.Kind == Range && len(g.files) <= maxOpenFiles {
			f, err := open(run.Path, forReading)
			if err != nil {
				return err
			}
			g.files, r.pages = append(g.files, f), newPager(f, run.Header)
		} else {
			r.nextRowid, r.pages = g.copied+1, newPager(copies, run.Header)
			if err := g.copy(ctx, run, copies); err != nil {
				return cmp.Or(ctx.Err(), explainCopy(run.Path, err))
			}
			r.pages.lastRowid, r.pages.pageSize = g.copied, min(max(rowsInMemory/len(runs), leastPage), rowsPerPage)
		}
		r.pages.read("seed", &r.pages.cells.Key)
		g.Readers = append(g.Readers, r)
		if err := r.Next(); err != nil {
			return err
		}
	}
	return nil
}

// copy adds a run's rows to the temporary database, in the order of their keys.
func (g *Group) copy(ctx context.Context, run Run, to *file) error {
	values, order := "value, bound", keyOrder
	if run.Measure == "" {
		values = "NULL, NULL"
	}
	if run.Deals.Kind == Range {
		order = fmt.Sprint("position LIMIT ", rowsPerCopy)
	}
	insert := "INSERT INTO main.results SELECT position, seed, won, nodes, micros, " + values +
		" FROM original.results WHERE position > ? ORDER BY " + order
	err := to.exec("CREATE TABLE IF NOT EXISTS main.results (position, seed, won, nodes, micros, value, bound);"+
		"ATTACH ? AS original", uriOf(run.Path)+"?mode=rw")
	for more, lastPosition := true, int64(-1); more && err == nil; {
		before := g.copied
		_, err = to.conn.ExecContext(ctx, insert, lastPosition)
		err = cmp.Or(err, to.scan(lastCopied, &g.copied, &lastPosition))
		more = run.Deals.Kind == Range && g.copied-before == rowsPerCopy
	}
	return cmp.Or(err, to.exec("DETACH original"))
}

// lastCopied is the rowid and the position of the last row, or zeros if there is none.
const lastCopied = "SELECT coalesce(max(rowid), 0), coalesce(position, 0) FROM main.results"

func explainCopy(path string, err error) error {
	switch resultCode(err) {
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return fmt.Errorf("%s: cannot be copied to a temporary file: %w", path, cmp.Or(whyNotOpen(path), err))
	}
	return explain(path, err)
}

// Close closes the group's files.
func (g *Group) Close() {
	for _, f := range g.files {
		_ = f.close() // nothing was written that is to be kept
	}
}
