package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// An Output is an unbuffered file being written. Defer Discard, and Commit once all is written.
type Output struct {
	io.Writer
	commit  func() error
	discard func()
}

// Commit completes the file.
func (o *Output) Commit() error {
	if err := o.commit(); err != nil {
		return err
	}
	o.discard = func() {}
	return nil
}

// Discard leaves the path as it was before Create, unless Commit has succeeded.
func (o *Output) Discard() { o.discard() }

// Write creates an output, fills it and commits it.
func (s *Set) Write(path string, fill func(io.Writer) error) error {
	out, err := s.Create(path)
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := fill(out); err != nil {
		return err
	}
	return out.Commit()
}

// Create opens an output. A new file grows in place, where it can be watched; an old one is replaced at Commit.
func (s *Set) Create(path string) (*Output, error) {
	if path == Standard {
		if s.stdoutTaken {
			return nil, PathError{"standard output", errors.New("only one flag can write to it")}
		}
		s.stdoutTaken = true
		return &Output{os.Stdout, func() error { return nil }, func() {}}, nil
	}
	out, err := s.create(path)
	if err != nil {
		return nil, badPath(path, err)
	}
	s.Protect(path)
	return out, nil
}

func (s *Set) create(path string) (*Output, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return inPlace(path, os.O_CREATE|os.O_EXCL, func() { _ = os.Remove(path) })
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // a device or a pipe
		return inPlace(path, 0, func() {})
	case s.uses(info):
		return nil, errors.New("this command already reads or writes that file; choose another path")
	}
	if err := checkReplaceable(path); err != nil {
		return nil, err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	return replacing(target), nil
}

func inPlace(path string, flag int, undo func()) (*Output, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|flag, 0o666)
	if err != nil {
		return nil, err
	}
	return &Output{file, file.Close, func() { _ = file.Close(); undo() }}, nil
}

// checkReplaceable refuses a read-only file and a run file.
func checkReplaceable(path string) error {
	const sqliteHeader = "SQLite format 3\x00"
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	header, err := io.ReadAll(io.LimitReader(file, int64(len(sqliteHeader))))
	if string(header) == sqliteHeader {
		return errors.New("is a run file or another SQLite database, and will not be overwritten")
	}
	return err
}

func replacing(path string) *Output {
	reader, writer := io.Pipe()
	done := make(chan struct{})
	var err error
	go func() {
		defer close(done)
		if err = atomic.WriteFile(path, reader); err != nil {
			err = fmt.Errorf("%s is unchanged: %w", path, err)
		}
		reader.CloseWithError(err)
	}()
	return &Output{
		Writer:  writer,
		commit:  func() error { _ = writer.Close(); <-done; return err },
		discard: func() { writer.CloseWithError(fs.ErrClosed); <-done },
	}
}
