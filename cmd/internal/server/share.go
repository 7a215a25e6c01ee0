package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"klondike/cmd/internal/api"
	"klondike/solver"
)

const (
	mostAtOnce  = 64              // requests that have been taken in, running or not
	longestWait = 5 * time.Second // for memory, of which a small ceiling has too little for so many

	footing     = 2 << 20     // bytes for each worker of a request: its text, stack and plans, and the least tables
	leastTables = footing / 4 // the part of a footing that is for those tables
	leastExtra  = 1 << 20     // with leastTables, enough to prove an easy deal's par when there is nothing to borrow
)

var errBusy = errors.New("the server is busy")

// shares divide the memory among the requests. Each is granted a little when it starts, which no other can take from it.
// Its searches borrow the rest as their tables grow, so a lone proof can have nearly all. A loan must leave an eighth of
// the memory free, so that even then the next requests can start.
type shares struct {
	workers     *semaphore.Weighted // whose footings may fill half of the memory, and so leave half for tables
	mostWorkers int64
	extra       int64 // bytes for the tables of each request, beside those in its footing

	bytes    *semaphore.Weighted // that are granted or lent
	headroom int64               // bytes that a loan must leave free
	lending  sync.Mutex          // a loan holds the headroom for a moment, which must not refuse another loan
}

func newShares(memory int64) *shares {
	s := &shares{mostWorkers: max(1, min(memory/2/footing, 4*mostAtOnce)), extra: max(leastExtra, memory/16/mostAtOnce)}
	s.workers, s.bytes = semaphore.NewWeighted(s.mostWorkers), semaphore.NewWeighted(max(memory, s.toStart(1)))
	if s.mostWorkers > 1 { // or else there is no next request to leave room for
		s.headroom = max(memory/8, s.toStart(1))
	}
	return s
}

// answerer answers requests in this memory.
func (s *shares) answerer(most solver.Options) api.Answerer {
	return api.Answerer{Most: most, Grant: s.grant, Lender: s}
}

// toStart is the bytes that a request is granted.
func (s *shares) toStart(workers int64) int64 { return workers*footing + s.extra }

// grant is an api.Grant.
func (s *shares) grant(ctx context.Context, workers int) (memory int64, release func(), err error) {
	waiting, stop := context.WithTimeout(ctx, longestWait)
	defer stop()
	counted := min(int64(workers), s.mostWorkers)
	if s.workers.Acquire(waiting, counted) != nil {
		return 0, nil, cmp.Or(ctx.Err(), fmt.Errorf("%w: its memory has room for %d searches at once", errBusy, s.mostWorkers))
	}
	if s.bytes.Acquire(waiting, s.toStart(counted)) != nil {
		s.workers.Release(counted)
		return 0, nil, cmp.Or(ctx.Err(), fmt.Errorf("%w: other searches are using its memory", errBusy))
	}
	return leastTables + s.extra, func() {
		s.bytes.Release(s.toStart(counted))
		s.workers.Release(counted)
	}, nil
}

// TryAcquire lends bytes to a search, if the headroom is still free after that.
func (s *shares) TryAcquire(bytes int64) bool {
	s.lending.Lock()
	defer s.lending.Unlock()
	if !s.bytes.TryAcquire(bytes + s.headroom) {
		return false
	}
	s.bytes.Release(s.headroom)
	return true
}

// Release takes lent bytes back.
func (s *shares) Release(bytes int64) { s.bytes.Release(bytes) }
