package server

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/solver"
)

// borrowAll takes every loan that can be had.
func borrowAll(s *memoryPool) (bytes int64) {
	const step = 64 << 10
	for s.TryAcquire(step) {
		bytes += step
	}
	return bytes
}

func TestALoneProofGetsMostOfTheMemoryAndLaterRequestsStillStart(t *testing.T) {
	for memory, later := range map[int64]int{32 << 20: 1, 360 << 20: 15, 4 << 30: mostAtOnce - 1} {
		s := newMemoryPool(memory)
		for range 2 { // all of it comes back
			own, release, err := s.grant(t.Context(), 1)
			require.NoError(t, err)
			lent, releases := borrowAll(s), []func(){release}
			assert.Greater(t, own+lent, memory/5*4)
			for range later {
				own, release, err := s.grant(t.Context(), 1)
				require.NoError(t, err)
				assert.Greater(t, own, memory/1024)
				releases = append(releases, release)
			}
			s.Release(lent)
			for _, release := range releases {
				release()
			}
		}
	}
}

func TestGrantsAndLoansNeverAddUpToMoreThanTheMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, memory := range []int64{3 << 20, 9 << 20, 64 << 20, 360 << 20} {
			for _, borrows := range []bool{false, true} {
				s, total := newMemoryPool(memory), int64(0)
				own, _, err := s.grant(t.Context(), 1)
				require.NoError(t, err)
				for ; err == nil; own, _, err = s.grant(t.Context(), 1) {
					total += own + workerBytes - workerTableBytes
					if borrows {
						total += borrowAll(s)
					}
				}
				require.ErrorIs(t, err, errBusy)
				assert.LessOrEqual(t, total+borrowAll(s), memory)
			}
		}
	})
}

func TestARequestThatIsCancelledWhileItWaitsIsNotToldThatTheServerIsBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newMemoryPool(3 << 20)
		_, _, err := s.grant(t.Context(), 1)
		require.NoError(t, err)
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			synctest.Wait()
			cancel()
		}()
		_, _, err = s.grant(ctx, 1)
		require.ErrorIs(t, err, context.Canceled)
	})
}

func TestAProofBorrowsWhatIsFreeAndRepaysIt(t *testing.T) {
	const proof = `{"command": "solve", "seed": 31, "method": "search", "max_nodes": 200000`
	most := solver.Options{Workers: 1, Memory: 24 << 20}
	s := newMemoryPool(most.Memory)
	ask := func(request string) string { return string(s.answerer(most).Ask(t.Context(), []byte(request)).JSON) }
	free := borrowAll(s)
	assert.Contains(t, ask(proof+"}"), `"reason":"memory"`, "others have it all")
	assert.Contains(t, ask(quick), `"verdict":"winnable"`, "a small search needs no loan")
	assert.Contains(t, ask(`{"command": "solve", "seed": 2, "shortest": true}`), `"proved":true`, "nor does a small proof")
	s.Release(free)
	assert.Contains(t, ask(proof+"}"), `"reason":"max-nodes"`)
	assert.Contains(t, ask(proof+`, "memory": "2MiB"}`), `"reason":"memory"`, "its own ceiling holds")
	assert.Contains(t, ask(`{"command": "solve", "seed": 5, "shortest": true, "memory": "2MiB"}`), `"reason":"memory"`)
	assert.Equal(t, free, borrowAll(s))
}
