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

// ErrBadInput marks the errors that come of what was asked for, and not of a failed operation.
var ErrBadInput = errors.New("bad input")

type inputError struct{ error }

func (e inputError) Unwrap() []error { return []error{e.error, ErrBadInput} }

// BadInputf is fmt.Errorf for an error that matches ErrBadInput.
func BadInputf(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }

var errNotARun = BadInputf("is not a run file")

// A file is one connection to a database. Transactions are plain statements on it, since a sql.Tx can neither
// retry a commit nor outlive one.
type file struct {
	db   *sql.DB
	conn *sql.Conn
}

// forever is the context of a statement that an interrupt must not cut short, such as a save.
var forever = context.Background()

// open connects to a file that exists. The parameters are those of a SQLite URI.
func open(path, parameters string) (*file, error) {
	if err := checkRegular(path); err != nil {
		return nil, explain(path, err)
	}
	f, err := connect(path, parameters)
	return f, explain(path, err)
}

func connect(path, parameters string) (*file, error) {
	db, err := sql.Open("sqlite", uriOf(path)+"?_pragma=trusted_schema(0)&"+parameters)
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(forever)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &file{db, conn}, nil
}

func (f *file) exec(statement string, args ...any) error {
	_, err := f.conn.ExecContext(forever, statement, args...)
	return err
}

// scan reads the one row of a query.
func (f *file) scan(query string, targets ...any) error {
	return f.conn.QueryRowContext(forever, query).Scan(targets...)
}

// close rolls back whatever is not committed.
func (f *file) close() error { return errors.Join(f.conn.Close(), f.db.Close()) }

// explain names the file, and puts SQLite's error in a user's words. It leaves nil as it is.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	switch resultCode(err) {
	case sqlite3.SQLITE_NOTADB:
		err = errNotARun
	case sqlite3.SQLITE_CORRUPT:
		err = BadInputf("is damaged or cut short: %w", err)
	case sqlite3.SQLITE_CANTOPEN:
		otherwise := errors.New("its full path is too long for SQLite, or its journal cannot be opened beside it")
		err = cannotOpen(cmp.Or(whyNotOpen(path), otherwise))
	case sqlite3.SQLITE_BUSY:
		err = errors.New("another process is writing it, or holds it locked")
	case sqlite3.SQLITE_FULL:
		err = errors.New("the disk is full; the file keeps what was last saved")
	case sqlite3.SQLITE_IOERR:
		err = fmt.Errorf("the disk failed, or is full or over quota; the file keeps what was last saved: %w", err)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// resultCode is SQLite's primary result code, which is the low byte of an extended one.
func resultCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}
