package budget

import "sync/atomic"

// A Pool is bytes or cores that several solvers take from. It is safe for concurrent use, and never blocks.
type Pool struct {
	size int64
	used atomic.Int64
	loan *loan // nil if it owns all of its size
}

// NewPool is a pool with all of its size free.
func NewPool(size int64) *Pool { return &Pool{size: size} }

// TryTake takes n if that much is free.
func (p *Pool) TryTake(n int64) bool {
	if !p.tryCount(n) {
		return false
	}
	if p.loan != nil && !p.loan.tryCover(n) {
		p.used.Add(-n)
		return false
	}
	return true
}

// tryCount counts n as used, if the size has room for it.
func (p *Pool) tryCount(n int64) bool {
	for {
		used := p.used.Load()
		if used+n > p.size {
			return false
		}
		if p.used.CompareAndSwap(used, used+n) {
			return true
		}
	}
}

// Take takes n even if that overdraws the pool. It is for what a solve cannot do without, such as its first core.
func (p *Pool) Take(n int64) {
	p.used.Add(n)
	if p.loan != nil {
		p.loan.count(n)
	}
}

// Overdrawn reports whether more is taken than there is, so that whoever can do with less should give some back.
func (p *Pool) Overdrawn() bool { return p.used.Load() > p.size }

// Give returns n.
func (p *Pool) Give(n int64) { p.Take(-n) }
