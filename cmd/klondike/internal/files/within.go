package files

import (
	"context"
	"io"
	"time"
)

// drainTime is how long the reader of a stream has to take what is still written after the context has ended.
const drainTime = 200 * time.Millisecond

// WriteWithin is Write for a fill that stops when the context ends. A stream whose reader has stalled would hold even
// that up for ever, so its write is then left behind, and the error is the context's.
func (s *Set) WriteWithin(ctx context.Context, path string, fill func(context.Context, io.Writer) error) error {
	write := func() error { return s.Write(path, func(w io.Writer) error { return fill(ctx, w) }) }
	if !IsStream(path) {
		return write()
	}
	written := make(chan error, 1)
	go func() { written <- write() }()
	select {
	case err := <-written:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-written:
		return err
	case <-time.After(drainTime):
		return ctx.Err()
	}
}
