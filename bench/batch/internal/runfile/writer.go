package runfile

import (
	"cmp"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"klondike/solver"
)

//go:embed schema.sql
var schema string

//go:embed measure.sql
var measureSchema string

const (
	saveEvery     = time.Second
	rowsPerInsert = 16 // more is slower, as the driver's cost of binding grows faster than the statement
)

// A Writer adds results to a run file, and recalls those that it already has.
//
// It is always inside a write transaction, whose lock keeps other writers out and lets readers in. Each save ends
// one transaction and starts the next, so a kill at any moment leaves the file as it was at the last save.
type Writer struct {
	mu sync.Mutex // Recall and Add are called from different goroutines
	*file
	path    string
	header  Header // of this attempt
	held    Header // of the file, which may name another player
	limits  solver.Options
	version string
	past    *pager // the results of earlier attempts

	attempt int64     // 0 until the first result is added
	columns []string  // that Add fills
	insert  *sql.Stmt // of rowsPerInsert rows
	pending []any     // the cells of the rows that are not yet inserted
	unsaved bool
	savedAt time.Time
	failure error // SQLite may have rolled back, so nothing more is written
}

// Resume opens the run's file, or creates it. The limits must have their defaults filled in.
func Resume(path string, h Header, limits solver.Options, version string) (*Writer, error) {
	if err := createIfAbsent(path); err != nil {
		return nil, explain(path, err)
	}
	// Without cache_spill, only a save touches the file. A save waits briefly for readers, and is then put off.
	f, err := open(path, "mode=rwc&_busy_timeout=100&_pragma=cache_spill(0)")
	if err != nil {
		return nil, err
	}
	w := &Writer{file: f, path: path, header: h, limits: limits, version: version, savedAt: time.Now()}
	w.past = w.pastResults()
	w.columns = []string{"position", "seed", "won", "reason", "nodes", "micros", "attempt"}
	if h.Measure != "" {
		w.columns = append(w.columns, "value", "bound", "moves")
	}
	if err := w.claim(); err != nil {
		return nil, errors.Join(explain(path, err), f.close())
	}
	return w, nil
}

// claim takes the write lock, and makes sure that the file holds this run.
func (w *Writer) claim() error {
	if err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	// By now SQLite has undone any save that was cut short, so a file killed at its birth is empty again.
	info, err := os.Stat(w.path)
	if err == nil && info.Size() == 0 {
		err = w.create()
	}
	if err != nil {
		return err
	}
	w.held, err = w.readHeader()
	if err := cmp.Or(err, w.held.mustBe(w.header)); err != nil {
		return err
	}
	w.insert, err = w.conn.PrepareContext(forever, w.insertResults(rowsPerInsert))
	return err
}

func (w *Writer) create() error {
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, w.header.format())
	columns, fields := w.header.columns()
	err := w.exec(stamp+schema+"INSERT INTO run ("+columns+") VALUES "+placeholders(1, len(fields)), fields...)
	if err == nil && w.header.Measure != "" {
		err = w.exec(measureSchema+"UPDATE run SET measure = ?", w.header.Measure)
	}
	if err == nil && w.header.Player != "" {
		err = w.exec(playerSchema+"INSERT INTO player VALUES (?)", w.header.Player)
	}
	if err != nil {
		return err
	}
	return w.exec("COMMIT; BEGIN IMMEDIATE")
}

func (w *Writer) insertResults(rows int) string {
	return "INSERT OR REPLACE INTO results (" + strings.Join(w.columns, ", ") + ") VALUES " + placeholders(rows, len(w.columns))
}

func placeholders(rows, columns int) string {
	row := "(?" + strings.Repeat(",?", columns-1) + ")"
	return row + strings.Repeat(","+row, rows-1)
}

// Add keeps the row for a position among the run's deals, in place of any earlier one.
func (w *Writer) Add(position int64, row *Row) error {
	return w.unlessFailed(func() (err error) {
		if w.attempt == 0 {
			if err := w.addAttempt(); err != nil {
				return err
			}
		}
		w.unsaved = true
		w.pending = append(w.pending, position, row.Key.cell(), wonCells[row.Verdict], nullIfEmpty(string(row.Reason)),
			row.Nodes, row.Elapsed.Microseconds(), w.attempt)
		if v := row.Value; v != nil {
			w.pending = append(w.pending, v.Best, v.Bound, nullIfEmpty(v.Line))
		} else if w.header.Measure != "" {
			w.pending = append(w.pending, nil, nil, nil)
		}
		if len(w.pending) == rowsPerInsert*len(w.columns) {
			_, err = w.insert.ExecContext(forever, w.pending...)
			w.pending = w.pending[:0]
		}
		return err
	})
}

func nullIfEmpty(text string) any {
	if text == "" {
		return nil
	}
	return text
}

// HasAnotherPlayer reports whether the file was begun by a player that may choose other moves than this attempt's.
func (w *Writer) HasAnotherPlayer() bool { return w.held.Player != w.header.Player }

func (w *Writer) addAttempt() error {
	if !w.held.CountsWith(w.header) {
		var version string
		if err := w.scan("SELECT coalesce(max(version), '') FROM attempts", &version); err != nil {
			return err
		}
		return BadInputf("holds games of version %q, which plays otherwise than this one: finish the run with that "+
			"version, or start a new file", version)
	}
	l := w.limits
	return w.conn.QueryRowContext(forever, `
		INSERT INTO attempts (started, version, method, workers, memory_bytes, timeout_seconds, max_nodes)
		VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING attempt`,
		w.savedAt.UTC().Format(time.RFC3339), w.version, l.Method.String(), l.Workers, l.Memory, l.Timeout.Seconds(),
		l.MaxNodes).Scan(&w.attempt)
}

// SaveIfDue makes the results so far safe, about once a second however often it is called.
func (w *Writer) SaveIfDue() error {
	return w.unlessFailed(func() error {
		if !w.unsaved || time.Since(w.savedAt) < saveEvery {
			return nil
		}
		err := w.save()
		if resultCode(err) == sqlite3.SQLITE_BUSY {
			return nil // a reader is in the way; the transaction stays open for the next save
		}
		if err != nil {
			return err
		}
		return w.exec("BEGIN IMMEDIATE")
	})
}

func (w *Writer) save() error {
	w.savedAt = time.Now()
	if rows := len(w.pending) / len(w.columns); rows > 0 {
		if err := w.exec(w.insertResults(rows), w.pending...); err != nil {
			return err
		}
		w.pending = w.pending[:0]
	}
	err := w.exec("COMMIT")
	w.unsaved = err != nil
	return err
}

// Close saves the last results, waiting up to a minute for readers to leave.
func (w *Writer) Close() error {
	err := w.unlessFailed(func() error {
		if !w.unsaved {
			return nil
		}
		return errors.Join(w.exec("PRAGMA busy_timeout = 60000"), w.save())
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failure = os.ErrClosed
	return errors.Join(err, w.insert.Close(), w.close())
}

// unlessFailed does one piece of work on the file, unless an earlier one has failed.
func (w *Writer) unlessFailed(work func() error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.failure == nil {
		w.failure = explain(w.path, work())
	}
	return w.failure
}
