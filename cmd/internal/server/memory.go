package server

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"klondike/cmd/internal/api"
	"klondike/solver"
)

const (
	workerBytes      = 2 << 20         // for each worker of a request: its text and stack, and its smallest tables
	workerTableBytes = workerBytes / 4 // the part of that which is for the tables
	leastTableBytes  = 1 << 20         // with workerTableBytes, enough to prove an easy deal's par without a loan

	longestWait = 5 * time.Second // for memory, since a small ceiling has too little for mostAtOnce requests
)

// A memoryPool divides the server's memory among the requests. Equal parts would starve a long proof that runs alone, and
// first come, first served would let it keep everyone else out. So a request is granted a little when it starts, which no
// other can take, and borrows the rest as its tables grow. A loan must leave an eighth of the pool free for later requests.
//
// In a pool of 256 MiB, a request with one worker is granted 3 MiB, and can borrow until 32 MiB are left.
type memoryPool struct {
	workers     *semaphore.Weighted // that are running
	mostWorkers int64               // as many as fit in half of the pool, which leaves the other half for tables
	tableBytes  int64               // granted to each request, on top of its workerBytes

	bytes    *semaphore.Weighted // that are granted or lent
	headroom int64               // bytes that a loan must leave free
	lending  sync.Mutex          // a loan holds the headroom for a moment, which must not refuse another loan
}

func newMemoryPool(bytes int64) *memoryPool {
	p := &memoryPool{
		mostWorkers: max(1, min(bytes/2/workerBytes, 4*mostAtOnce)),
		tableBytes:  max(leastTableBytes, bytes/16/mostAtOnce), // so a full server has granted a sixteenth for tables
	}
	p.workers, p.bytes = semaphore.NewWeighted(p.mostWorkers), semaphore.NewWeighted(max(bytes, p.toStart(1)))
	if p.mostWorkers > 1 { // or else there is no later request to leave room for
		p.headroom = max(bytes/8, p.toStart(1))
	}
	return p
}

// answerer answers requests in this memory.
func (p *memoryPool) answerer(most solver.Options) api.Answerer {
	return api.Answerer{Most: most, Grant: p.grant, Lender: p}
}

// toStart is the bytes that a request is granted.
func (p *memoryPool) toStart(workers int64) int64 { return workers*workerBytes + p.tableBytes }

// grant is an api.Grant.
func (p *memoryPool) grant(ctx context.Context, workers int) (memory int64, release func(), err error) {
	waiting, stop := context.WithTimeout(ctx, longestWait)
	defer stop()
	counted := min(int64(workers), p.mostWorkers)
	if p.workers.Acquire(waiting, counted) != nil {
		return 0, nil, cmp.Or(ctx.Err(), fmt.Errorf("%w: its memory has room for %d searches at once", errBusy, p.mostWorkers))
	}
	if p.bytes.Acquire(waiting, p.toStart(counted)) != nil {
		p.workers.Release(counted)
		return 0, nil, cmp.Or(ctx.Err(), fmt.Errorf("%w: other searches are using its memory", errBusy))
	}
	return workerTableBytes + p.tableBytes, func() {
		p.bytes.Release(p.toStart(counted))
		p.workers.Release(counted)
	}, nil
}

// TryAcquire lends bytes to a search, if the headroom is still free after that.
func (p *memoryPool) TryAcquire(bytes int64) bool {
	p.lending.Lock()
	defer p.lending.Unlock()
	if !p.bytes.TryAcquire(bytes + p.headroom) {
		return false
	}
	p.bytes.Release(p.headroom)
	return true
}

// Release takes lent bytes back.
func (p *memoryPool) Release(bytes int64) { p.bytes.Release(bytes) }
