package budget

import "sync"

// A Lender has more for pools that need it. It is safe for concurrent use, and never blocks.
type Lender interface {
	TryAcquire(n int64) bool
	Release(n int64)
}

// NewBorrowingPool is a pool that has some of its own, and may borrow up to most more. If it owns 10 and 30 are taken, it
// borrows 20. If 15 of those are given back, it repays 15 at once.
func NewBorrowingPool(own, most int64, from Lender) *Pool {
	return &Pool{size: own + most, loan: &loan{lender: from, own: own}}
}

// A loan covers what a pool has given out beyond its own part.
type loan struct {
	lender Lender
	own    int64

	mu              sync.Mutex
	taken, borrowed int64
}

// tryCover borrows what it needs for n more to be taken, if the lender has that much.
func (l *loan) tryCover(n int64) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if more := l.taken + n - l.own - l.borrowed; more > 0 {
		if !l.lender.TryAcquire(more) {
			return false
		}
		l.borrowed += more
	}
	l.taken += n
	return true
}

// count notes that n more is taken, or less if n is negative, and repays what is no longer needed. It never borrows, so
// an overdraft waits for the next tryCover.
func (l *loan) count(n int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.taken += n
	if needed := max(l.taken-l.own, 0); needed < l.borrowed {
		l.lender.Release(l.borrowed - needed)
		l.borrowed = needed
	}
}
