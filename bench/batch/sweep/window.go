package sweep

import (
	"sync"
	"sync/atomic"
)

// A window is a ring of the deals in flight. Deals are numbered as they are fed, and pass three marks in turn:
//
//	fed       by the feeder, which waits while the ring is full
//	claimed   by a worker, one at a time, so that a slow deal holds up no other
//	emitted   by the collector, in order, which frees the cell
//
// While there is work, handing a deal over costs a few atomic operations and wakes no goroutine.
type window[Deal any] struct {
	cells        []cell[Deal]
	fed, emitted mark
	claimed      atomic.Int64 // may run ahead of fed, by the workers that are waiting
}

type cell[Deal any] struct {
	deal Deal
	err  error // from Work
	done atomic.Bool
	kept bool
}

func newWindow[Deal any](size int64) *window[Deal] {
	w := &window[Deal]{cells: make([]cell[Deal], size)}
	w.fed.moved.L, w.emitted.moved.L = new(sync.Mutex), new(sync.Mutex)
	return w
}

func (w *window[Deal]) cell(n int64) *cell[Deal] { return &w.cells[n%int64(len(w.cells))] }

// vacancy waits for a cell to feed, and is nil once the collector has left.
func (w *window[Deal]) vacancy() *cell[Deal] {
	n := w.fed.Load()
	if !w.emitted.awaitPast(n - int64(len(w.cells))) {
		return nil
	}
	return w.cell(n)
}

// claim waits for a deal to solve, and is nil once there will be no more.
func (w *window[Deal]) claim() *cell[Deal] {
	n := w.claimed.Add(1) - 1
	if !w.fed.awaitPast(n) {
		return nil
	}
	return w.cell(n)
}

// started is the number of deals that have reached a worker.
func (w *window[Deal]) started() int64 { return min(w.claimed.Load(), w.fed.Load()) }

// A mark is a count that one goroutine raises and others wait on.
type mark struct {
	atomic.Int64
	moved   sync.Cond
	stopped bool
}

func (m *mark) advance(by int64) { m.announce(func() { m.Add(by) }) }

func (m *mark) stop() { m.announce(func() { m.stopped = true }) }

func (m *mark) announce(change func()) {
	m.moved.L.Lock()
	change()
	m.moved.L.Unlock()
	m.moved.Broadcast()
}

// awaitPast waits until the count exceeds n, and reports false if the mark stops short of that.
func (m *mark) awaitPast(n int64) bool {
	if m.Load() > n {
		return true
	}
	m.moved.L.Lock()
	defer m.moved.L.Unlock()
	for m.Load() <= n && !m.stopped {
		m.moved.Wait()
	}
	return m.Load() > n
}
