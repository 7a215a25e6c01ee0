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
func (s *Set) WriteWithin(ctx context.Context, path string, fill func(io.Writer) error) error {
	if !IsStream(path) {
		return s.Write(path, fill)
	}
	ended := make(chan error, 2)
	go func() { ended <- s.Write(path, fill) }()
	stop := context.AfterFunc(ctx, func() {
		time.Sleep(drainTime)
		ended <- ctx.Err()
	})
	defer stop()
	return <-ended
}
