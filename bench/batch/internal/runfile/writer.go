package runfile

import (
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
// one transaction and starts the next.
type Writer struct {
	mu sync.Mutex // Recall and Add are called from different goroutines
	*file
	limits   solver.Options
	version  string
	measured bool

	standing, improvable pager // the results of earlier attempts; only Recall uses them

	attempt     int64 // 0 until the first result is added
	insert      *sql.Stmt
	pending     []any // the columns of the rows that are not yet inserted
	pendingRows int
	unsaved     bool
	savedAt     time.Time
	failure     error // SQLite may have rolled back, so nothing more is written
}

// Resume opens the run's file, or creates it. The limits must have their defaults filled in.
func Resume(path string, h Header, limits solver.Options, version string) (*Writer, error) {
	if err := createIfAbsent(path); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	// Without cache_spill, only a save touches the file. A save waits briefly for readers, and is then put off.
	f, err := open(path, "mode=rwc&_busy_timeout=100&_pragma=cache_spill(0)")
	if err != nil {
		return nil, err
	}
	w := &Writer{file: f, limits: limits, version: version, measured: h.Measure != "", savedAt: time.Now()}
	w.standing = pager{measure: h.Measure, withLines: true}
	w.improvable = w.standing
	if err := w.claim(h); err != nil {
		return nil, errors.Join(f.explain(err), f.close())
	}
	return w, nil
}

func (w *Writer) claim(h Header) error {
	if err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	// By now SQLite has undone any save that was cut short, so a file killed at its birth is empty again.
	info, err := os.Stat(w.path)
	if err == nil && info.Size() == 0 {
		err = w.create(h)
	}
	if err != nil {
		return err
	}
	held, err := w.readHeader()
	if err != nil {
		return err
	}
	if err := held.mustBe(h); err != nil {
		return err
	}
	w.insert, err = w.conn.PrepareContext(forever, w.insertResults(rowsPerInsert))
	return err
}

func (w *Writer) create(h Header) error {
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, h.format())
	if err := w.exec(stamp + schema); err != nil {
		return err
	}
	if err := w.exec("INSERT INTO run ("+headerColumns+") VALUES "+values(1, len(h.fields())), h.fields()...); err != nil {
		return err
	}
	if w.measured {
		if err := w.exec(measureSchema+"UPDATE run SET measure = ?", h.Measure); err != nil {
			return err
		}
	}
	return w.exec("COMMIT; BEGIN IMMEDIATE")
}

func (w *Writer) insertResults(rows int) string {
	columns := []string{"position", "seed", "won", "reason", "nodes", "micros", "attempt"}
	if w.measured {
		columns = append(columns, "value", "bound", "moves")
	}
	return "INSERT OR REPLACE INTO results (" + strings.Join(columns, ", ") + ") VALUES " + values(rows, len(columns))
}

func values(rows, columns int) string {
	row := "(?" + strings.Repeat(",?", columns-1) + ")"
	return row + strings.Repeat(","+row, rows-1)
}

// Add keeps the result for a position in the plan, in place of any earlier one. The value may be nil.
func (w *Writer) Add(position int64, key Key, r *solver.Result, v *Value) error {
	return w.step(func() (err error) {
		if w.attempt == 0 {
			if err := w.addAttempt(); err != nil {
				return err
			}
		}
		var reason any
		if r.Verdict == solver.Unknown || v != nil && !v.Exact() {
			reason = string(r.Reason)
		}
		w.unsaved = true
		w.pending = append(w.pending,
			position, key.column(), wonColumn[r.Verdict], reason, r.Nodes, r.Elapsed.Microseconds(), w.attempt)
		if w.measured {
			w.pending = append(w.pending, v.columns()...)
		}
		if w.pendingRows++; w.pendingRows == rowsPerInsert {
			_, err = w.insert.ExecContext(forever, w.pending...)
			w.pending, w.pendingRows = w.pending[:0], 0
		}
		return err
	})
}

func (w *Writer) addAttempt() error {
	l := w.limits
	return w.conn.QueryRowContext(forever, `
		INSERT INTO attempts (started, version, method, workers, memory_bytes, timeout_seconds, max_nodes)
		VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING attempt`,
		w.savedAt.UTC().Format(time.RFC3339), w.version, l.Method.String(), l.Workers, l.Memory, l.Timeout.Seconds(),
		l.MaxNodes).Scan(&w.attempt)
}

// SaveIfDue makes the results so far safe, about once a second however often it is called.
func (w *Writer) SaveIfDue() error {
	return w.step(func() error {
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
	if w.pendingRows > 0 {
		if err := w.exec(w.insertResults(w.pendingRows), w.pending...); err != nil {
			return err
		}
		w.pending, w.pendingRows = w.pending[:0], 0
	}
	err := w.exec("COMMIT")
	w.unsaved = err != nil
	return err
}

// Close saves the last results, waiting up to a minute for readers to leave.
func (w *Writer) Close() error {
	err := w.step(func() error {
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

// step does one piece of work on the file, unless an earlier one has failed.
func (w *Writer) step(work func() error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.failure == nil {
		w.failure = w.explain(work())
	}
	return w.failure
}
