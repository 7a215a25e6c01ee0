// Package runfile keeps a batch's results in SQLite. schema.sql is the format, and measure.sql what a measure adds.
//
// The file uses SQLite's default rollback journal. A write-ahead log would not work on a cluster's network file
// system, and would leave committed results outside the file that people copy.
package runfile

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const applicationID = 0x4b4c4f4e // "KLON"

// A file keeps the format that it was born with, so none is ever migrated. A release that knows no measures can still
// use a run of verdicts, and refuses the others as too new.
const (
	verdictFormat = 1
	measureFormat = 2
)

// ErrBadInput marks the errors that come of what was asked for, and not of a failed operation.
var ErrBadInput = errors.New("bad input")

type inputError struct{ error }

func (e inputError) Unwrap() []error { return []error{e.error, ErrBadInput} }

// BadInputf is fmt.Errorf for an error that matches ErrBadInput.
func BadInputf(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }

var (
	errNotARun          = BadInputf("is not a run file")
	errSQLiteCannotOpen = errors.New("its full path is too long for SQLite, or its journal cannot be opened beside it")
)

// A file is one connection to a run file. Transactions are plain statements on it, since a sql.Tx can neither
// retry a commit nor outlive one.
type file struct {
	path string
	db   *sql.DB
	conn *sql.Conn
}

// forever is the context of every statement: an interrupt must not cut a save short.
var forever = context.Background()

func open(path, parameters string) (*file, error) {
	f := &file{path: path}
	err := checkRegular(path)
	if err != nil {
		return nil, f.explain(err)
	}
	uri := uriOf(path) + "?_pragma=trusted_schema(0)&" + parameters
	if f.db, err = sql.Open("sqlite", uri); err != nil {
		return nil, err
	}
	if f.conn, err = f.db.Conn(forever); err != nil {
		return nil, errors.Join(f.explain(err), f.db.Close())
	}
	return f, nil
}

func (f *file) exec(statement string, args ...any) error {
	_, err := f.conn.ExecContext(forever, statement, args...)
	return err
}

// close rolls back whatever is not committed.
func (f *file) close() error { return errors.Join(f.conn.Close(), f.db.Close()) }

func (f *file) readHeader() (h Header, err error) {
	var application, format int64
	err = f.conn.QueryRowContext(forever, "SELECT * FROM pragma_application_id, pragma_user_version").
		Scan(&application, &format)
	switch {
	case err != nil:
		return h, err
	case application != applicationID:
		return h, errNotARun
	case format > measureFormat:
		return h, BadInputf("has format %d, and this version of klondike reads up to %d: use a newer one",
			format, measureFormat)
	}
	if err := f.conn.QueryRowContext(forever, "SELECT "+headerColumns+" FROM run").Scan(h.fields()...); err != nil {
		return h, err
	}
	if format == measureFormat {
		err = f.conn.QueryRowContext(forever, "SELECT measure FROM run").Scan(&h.Measure)
		if err != nil && resultCode(err) != sqlite3.SQLITE_ERROR { // a missing column is damage, and is named below
			return h, err
		}
	}
	if h.Rules.Validate() != nil || h.Size < 0 || h.Shard < 0 || h.Shard >= h.Shards || h.format() < format {
		return h, BadInputf("is damaged: its run table describes no run")
	}
	return h, nil
}

// explain names the file, and puts SQLite's error in a user's words. It leaves nil as it is.
func (f *file) explain(err error) error {
	if err == nil {
		return nil
	}
	switch resultCode(err) {
	case sqlite3.SQLITE_NOTADB:
		err = errNotARun
	case sqlite3.SQLITE_CORRUPT:
		err = BadInputf("is damaged or cut short: %w", err)
	case sqlite3.SQLITE_CANTOPEN:
		err = cannotOpen(cmp.Or(whyNotOpen(f.path), errSQLiteCannotOpen))
	case sqlite3.SQLITE_BUSY:
		err = errors.New("another process is writing it, or holds it locked")
	case sqlite3.SQLITE_FULL:
		err = errors.New("the disk is full; the file keeps what was last saved")
	case sqlite3.SQLITE_IOERR:
		err = fmt.Errorf("the disk failed, or is full or over quota; the file keeps what was last saved: %w", err)
	}
	return fmt.Errorf("%s: %w", f.path, err)
}

// resultCode is SQLite's primary result code, which is the low byte of an extended one.
func resultCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}
