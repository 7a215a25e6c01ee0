// Package budget counts what a solve may use: nodes and time for each deal, and memory and cores among deals.
package budget

import (
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"time"
)

// A Limit is the thing that ran out.
type Limit uint32

// The limits. None means that nothing has run out.
const (
	None Limit = iota
	Nodes
	Time
	Memory
	Cancelled
)

// A Meter counts one deal's nodes against its limits. Once started, it is safe for concurrent use.
type Meter struct {
	ctx      context.Context //nolint:containedctx // it lives for one call, and is polled like the other limits
	deadline time.Time
	maxNodes int64
	nodes    atomic.Int64
	reached  atomic.Uint32
}

// Start resets the meter. A zero timeout or maxNodes is no limit.
func (m *Meter) Start(ctx context.Context, timeout time.Duration, maxNodes int64) {
	*m = Meter{ctx: ctx, maxNodes: maxNodes}
	if timeout > 0 {
		m.deadline = time.Now().Add(timeout)
	}
	if maxNodes <= 0 {
		m.maxNodes = math.MaxInt64
	}
}

// Allow is how many of the wanted nodes may be searched next. It is zero once any limit is reached.
func (m *Meter) Allow(wanted int) int {
	if runtime.GOARCH == "wasm" { // nothing is preempted there, so a context's timer would never get its turn
		runtime.Gosched()
	}
	left := m.maxNodes - m.Nodes()
	switch {
	case m.Reached() != None:
	case left <= 0:
		m.Stop(Nodes)
	case m.ctx.Err() != nil:
		m.Stop(Cancelled)
	case !m.deadline.IsZero() && time.Until(m.deadline) <= 0:
		m.Stop(Time)
	default:
		return int(min(int64(wanted), left))
	}
	return 0
}

// Spend counts nodes that were searched.
func (m *Meter) Spend(nodes int) { m.nodes.Add(int64(nodes)) }

// Nodes is the count so far.
func (m *Meter) Nodes() int64 { return m.nodes.Load() }

// Stop records that a limit was reached. The first one stands.
func (m *Meter) Stop(l Limit) { m.reached.CompareAndSwap(uint32(None), uint32(l)) }

// Reached is the limit that stopped the deal, if any.
func (m *Meter) Reached() Limit { return Limit(m.reached.Load()) }
