package sweep_test

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch/sweep"
	"klondike/solver"
)

// counting is a job whose deals are the numbers from 0 on, without end. It lists those emitted.
func counting(work func(ctx context.Context, n int) error) (sweep.Job[int], *[]int) {
	var emitted []int
	return sweep.Job[int]{
		Options: solver.Options{Workers: 3},
		Feed: func(put func(int) error) (err error) {
			for n := 0; err == nil; n++ {
				err = put(n)
			}
			return err
		},
		Work: func(ctx context.Context, _ *solver.Solver, n *int) error { return work(ctx, *n) },
		Emit: func(n *int) error { emitted = append(emitted, *n); return nil },
	}, &emitted
}

func untilTheEnd(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestDealsBehindASlowOneAreKeptButNotEmitted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job, emitted := counting(func(ctx context.Context, n int) error {
		if n == 1 || n > 3 {
			return untilTheEnd(ctx)
		}
		return nil
	})
	var kept []int
	job.Keep = func(n *int) error {
		kept = append(kept, *n)
		if len(kept) == 3 {
			cancel()
		}
		return nil
	}
	require.ErrorIs(t, sweep.Run(ctx, job), context.Canceled)
	assert.ElementsMatch(t, []int{0, 2, 3}, kept)
	assert.Equal(t, []int{0}, *emitted)
}

func TestAnErrorWaitsForItsTurn(t *testing.T) {
	refused, met := errors.New("refused"), make(chan struct{})
	job, emitted := counting(func(_ context.Context, n int) error {
		switch n {
		case 0:
			<-met
		case 2:
			close(met)
			return refused
		}
		return nil
	})
	require.ErrorIs(t, sweep.Run(t.Context(), job), refused)
	assert.Equal(t, []int{0, 1}, *emitted)
}

func TestEnoughEndsAJobWithTheDealsInHand(t *testing.T) {
	var worked atomic.Int64
	job, emitted := counting(func(context.Context, int) error { worked.Add(1); return nil })
	job.Enough = func() bool { return worked.Load() >= 10 }
	require.NoError(t, sweep.Run(t.Context(), job))
	assert.Len(t, *emitted, int(worked.Load()))
	assert.InDelta(t, 11, len(*emitted), 1)
}

func TestAFaultIsNeverHidden(t *testing.T) {
	fault := fmt.Errorf("%w: for the test", solver.ErrFault)
	t.Run("by a slow deal before it", func(t *testing.T) {
		job, emitted := counting(func(ctx context.Context, n int) error {
			if n == 2 {
				return fault
			}
			return untilTheEnd(ctx)
		})
		require.ErrorIs(t, sweep.Run(t.Context(), job), fault)
		assert.Empty(t, *emitted)
	})
	t.Run("by the end of the job", func(t *testing.T) {
		begun := make(chan struct{})
		job, _ := counting(func(ctx context.Context, n int) error {
			if n == 1 {
				close(begun)
				<-ctx.Done()
				return fault
			}
			<-begun
			return nil
		})
		job.Emit = func(*int) error { return errors.New("one is enough") }
		require.ErrorIs(t, sweep.Run(t.Context(), job), fault)
	})
}
