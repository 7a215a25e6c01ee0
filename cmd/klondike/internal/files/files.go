// Package files opens the paths that a command is given, so that nothing of the user's is lost: an output never
// lands on an input, another output or a run file, and replaces an older file only once it is complete.
// A stream, a pipe or a device is never replaced.
package files

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
)

// Standard is the path that stands for stdin or stdout.
const Standard = "-"

// A PathError says why a path that the user gave cannot be used.
type PathError struct {
	Path string
	Err  error
}

func (e PathError) Error() string { return Name(e.Path) + ": " + e.Err.Error() }
func (e PathError) Unwrap() error { return e.Err }

func badPath(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return PathError{path, err}
}

// Name is what a message calls an input.
func Name(path string) string {
	switch path {
	case Standard:
		return "standard input"
	case "":
		return `""`
	}
	return path
}

// A Set is the files of one command. Open or Protect all the inputs before creating an output.
type Set struct {
	inUse                   []fs.FileInfo
	stdinTaken, stdoutTaken bool
}

// Open opens an input. A read that is waiting on a terminal or a pipe ends when the context does.
func (s *Set) Open(ctx context.Context, path string) (io.ReadCloser, error) {
	file, err := s.open(path)
	if err != nil {
		return nil, badPath(path, err)
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		err = errors.New("is a directory")
	}
	if err != nil {
		_ = file.Close()
		return nil, badPath(path, err)
	}
	if !info.Mode().IsRegular() {
		return interruptible(ctx, file), nil
	}
	s.inUse = append(s.inUse, info)
	return file, nil
}

func (s *Set) open(path string) (*os.File, error) {
	if path != Standard {
		return os.Open(path)
	}
	if s.stdinTaken {
		return nil, errors.New("only one flag can read it")
	}
	s.stdinTaken = true
	return os.Stdin, nil
}

func interruptible(ctx context.Context, file *os.File) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, file)
		writer.CloseWithError(errors.Join(err, file.Close()))
		stop()
	}()
	return reader
}

// Protect keeps outputs off a file that the command opens by other means, if it exists.
func (s *Set) Protect(path string) { s.protect(os.Stat(path)) }

func (s *Set) protect(info fs.FileInfo, err error) {
	if err == nil && info.Mode().IsRegular() {
		s.inUse = append(s.inUse, info)
	}
}

func (s *Set) uses(file fs.FileInfo) bool {
	return slices.ContainsFunc(s.inUse, func(used fs.FileInfo) bool { return os.SameFile(used, file) })
}
