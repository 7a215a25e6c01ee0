package server

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	mostAtOnce  = 64              // requests that have been taken in, running or not
	longestWait = 5 * time.Second // for memory, of which a small ceiling has too little for so many

	footing = 2 << 20 // bytes for each worker of a request: its text, stack and plans, and the least tables
)

var errBusy = errors.New("the server is busy")

// shares divide the memory, so that no request can starve another. Half is kept in footings. Each request also takes half
// of what is left of the rest, which gives a lone proof a quarter of the whole, and still leaves some for the next.
type shares struct {
	footings *semaphore.Weighted
	most     int64 // footings

	mu    sync.Mutex
	spare int64
}

func newShares(memory int64) *shares {
	footings := max(1, min(memory/2/footing, 4*mostAtOnce))
	return &shares{footings: semaphore.NewWeighted(footings), most: footings, spare: max(memory-footings*footing, 0)}
}

func (s *shares) grant(ctx context.Context, workers int) (memory int64, release func(), err error) {
	waiting, stop := context.WithTimeout(ctx, longestWait)
	defer stop()
	footings := min(int64(workers), s.most)
	if s.footings.Acquire(waiting, footings) != nil {
		return 0, nil, fmt.Errorf("%w: its memory has room for %d searches at once", errBusy, s.most)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.spare / 2
	s.spare -= taken
	return taken + footing/4, func() {
		s.footings.Release(footings)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.spare += taken
	}, nil
}
