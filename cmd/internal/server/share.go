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

// shares divide the memory, so that no request can starve another. Up to half is kept in footings. Half of the rest is dealt
// out evenly. The other half is spare: each request takes half of what is left of it, which gives most to a lone proof.
type shares struct {
	footings *semaphore.Weighted
	most     int64 // footings
	even     int64 // bytes for the tables of any request, however many others there are

	mu    sync.Mutex
	spare int64
}

func newShares(memory int64) *shares {
	footings := max(1, min(memory/2/footing, 4*mostAtOnce))
	spare := max(memory-footings*footing, 0) / 2
	even := footing/4 + spare/min(footings, mostAtOnce)
	return &shares{footings: semaphore.NewWeighted(footings), most: footings, even: even, spare: spare}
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
	return s.even + taken, func() {
		s.footings.Release(footings)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.spare += taken
	}, nil
}
