package budget

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"golang.org/x/sync/semaphore"
)

func TestMeterCountsNodesUpToTheLimit(t *testing.T) {
	var m Meter
	m.Start(t.Context(), 0, 10)
	assert.Equal(t, 7, m.Allow(7))
	m.Spend(7)
	assert.Equal(t, 3, m.Allow(7))
	assert.Equal(t, None, m.Reached())
	m.Spend(3)
	assert.Zero(t, m.Allow(7))
	m.Stop(Memory)
	assert.Equal(t, Nodes, m.Reached(), "the first limit stands")

	m.Start(t.Context(), 0, 0)
	assert.Zero(t, m.Nodes())
	assert.Equal(t, 1<<30, m.Allow(1<<30))
}

func TestMeterStopsAtTheDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var m Meter
		m.Start(t.Context(), time.Hour, 0)
		time.Sleep(time.Hour - time.Nanosecond)
		assert.Equal(t, 1, m.Allow(1))
		time.Sleep(time.Nanosecond)
		assert.Zero(t, m.Allow(1))
		assert.Equal(t, Time, m.Reached())
	})
}

func TestMeterStopsWithItsContext(t *testing.T) {
	var m Meter
	ctx, cancel := context.WithCancel(t.Context())
	m.Start(ctx, 0, 0)
	assert.Equal(t, 1, m.Allow(1))
	cancel()
	assert.Zero(t, m.Allow(1))
	assert.Equal(t, Cancelled, m.Reached())
}

func TestPoolLendsNoMoreThanItHas(t *testing.T) {
	pool := NewPool(1000)
	var lent atomic.Int64
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for pool.TryTake(3) {
				lent.Add(3)
			}
		})
	}
	group.Wait()
	assert.EqualValues(t, 999, lent.Load())
	pool.Take(1)
	assert.False(t, pool.Overdrawn())
	pool.Take(1)
	assert.True(t, pool.Overdrawn())
	pool.Give(4)
	assert.False(t, pool.TryTake(4))
	assert.True(t, pool.TryTake(3))
}

func TestPoolsBorrowOnlyWhatTheyLackAndRepayIt(t *testing.T) {
	lender := semaphore.NewWeighted(100)
	first, second := NewBorrowingPool(10, 80, lender), NewBorrowingPool(10, 80, lender)
	assert.False(t, first.TryTake(91), "that is over its own ceiling")
	assert.True(t, first.TryTake(90))
	assert.False(t, second.TryTake(31), "the lender has 20 left")
	assert.True(t, second.TryTake(30))
	second.Take(5)
	first.Give(6)
	assert.False(t, second.TryTake(2), "the overdraft is borrowed first")
	assert.True(t, second.TryTake(1))
	first.Give(84)
	second.Give(36)
	assert.True(t, lender.TryAcquire(100))
	assert.True(t, first.TryTake(10), "its own part needs no lender")
}
