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
	Replaces bool // an older file, which a new file or a stream does not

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

// Create opens an output. A new file grows in place, where it can be watched; an old one is replaced at Commit. A
// stream (see IsStream) is written to as it stands, and keeps what it was sent.
func (s *Set) Create(path string) (*Output, error) {
	if path == Standard {
		if s.stdoutTaken {
			return nil, PathError{"standard output", errors.New("only one flag can write to it")}
		}
		s.stdoutTaken = true
		s.protect(os.Stdout.Stat())
		return borrowing(os.Stdout), nil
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
	if err == nil && info.Mode().IsRegular() {
		if err := s.claim(path, info); err != nil {
			return nil, err
		}
		if stream := printedTo(info); stream != nil {
			return borrowing(stream), nil // with one place in the file between them, neither overwrites the other
		}
	}
	d, isDescriptor := descriptorAt(path)
	switch {
	case isDescriptor && d.ours:
		return owning(d.duplicate(path))
	case errors.Is(err, fs.ErrNotExist):
		return growing(path)
	case err != nil:
		return nil, err
	case isDescriptor: // of another process
		return owning(os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0))
	case !info.Mode().IsRegular():
		return owning(os.OpenFile(path, os.O_WRONLY, 0))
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

// claim refuses a regular file that no output may touch, whether to replace it or to add to it.
func (s *Set) claim(path string, info fs.FileInfo) error {
	switch {
	case s.uses(info):
		return errors.New("this command already reads or writes that file; choose another path")
	case isDatabase(path):
		return errors.New("is a run file or another SQLite database, and will not be overwritten")
	case printedTo(info) == os.Stdout:
		s.stdoutTaken = true
	}
	return nil
}

func isDatabase(path string) bool {
	const sqliteHeader = "SQLite format 3\x00"
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header := make([]byte, len(sqliteHeader))
	_, err = file.ReadAt(header, 0)
	return err == nil && string(header) == sqliteHeader
}

// checkReplaceable refuses a file that is read-only, or that isDatabase could not look into.
func checkReplaceable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// borrowing writes to a stream that stays open afterwards.
func borrowing(stream *os.File) *Output {
	return &Output{Writer: stream, commit: func() error { return nil }, discard: func() {}}
}

// owning writes to a file that has just been opened, and closes it afterwards.
func owning(file *os.File, err error) (*Output, error) {
	if err != nil {
		return nil, err
	}
	return &Output{Writer: file, commit: file.Close, discard: func() { _ = file.Close() }}, nil
}

// growing makes a new file. If the path is a dangling link, the file is its target, and the link is left alone.
func growing(path string) (*Output, error) {
	chain := linkChain(path)
	target := chain[len(chain)-1]
	file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	return &Output{Writer: file, commit: file.Close, discard: func() { _ = file.Close(); _ = os.Remove(target) }}, nil
}

// replacing writes to a temporary file, which takes the place of the old one at Commit.
func replacing(path string) *Output {
	reader, writer := io.Pipe()
	done := make(chan struct{})
	var err error
	go func() {
		defer close(done)
		err = atomic.WriteFile(path, reader)
		if err != nil {
			err = fmt.Errorf("%s is unchanged: %w", path, err)
		}
		reader.CloseWithError(err)
	}()
	return &Output{
		Writer:   writer,
		Replaces: true,
		commit:   func() error { _ = writer.Close(); <-done; return err },
		discard:  func() { writer.CloseWithError(fs.ErrClosed); <-done },
	}
}
