package runfile

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"syscall"
)

// uriOf is how SQLite is told of a path. Nothing is cleaned out of it: after a symbolic link, ".." is the parent of
// the link's target, and SQLite follows links as the system does.
func uriOf(path string) string {
	if path == ":memory:" { // only a name here
		path = "./" + path
	}
	return "file:" + url.PathEscape(filepath.ToSlash(path))
}

// createIfAbsent has the system make the file. SQLite would take "absent/../run.db" and "run.db/" for "run.db".
func createIfAbsent(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return cannotOpen(err)
	}
	return file.Close()
}

func checkRegular(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return cannotOpen(err)
	case info.IsDir():
		return BadInputf("is not a run file, but a folder")
	case !info.Mode().IsRegular():
		return BadInputf("is not a run file, but a pipe or a device")
	}
	return nil
}

// whyNotOpen asks the system for the cause that SQLite leaves out of its error. It is only for after a failure,
// since closing a file gives up the process's locks on it.
func whyNotOpen(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return cause(err)
	}
	return file.Close()
}

// cannotOpen blames the path, unless the machine has run out of something.
func cannotOpen(err error) error {
	for _, shortage := range []error{syscall.EMFILE, syscall.ENFILE, syscall.ENOMEM, syscall.ENOSPC, syscall.EDQUOT} {
		if errors.Is(err, shortage) {
			return fmt.Errorf("cannot be opened: %w", shortage)
		}
	}
	return BadInputf("cannot be opened: %w", cause(err))
}

// cause drops the path from the system's error, since explain puts it first.
func cause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}
