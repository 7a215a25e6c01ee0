package table

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/solver/internal/packed"
)

// key makes keys that differ only in their highest or only in their lowest bits.
func key(i int) packed.Key { return 1 + packed.Key(i%32)<<58 + packed.Key(i/32) }

func claimsFirst(t *Table, i int) bool {
	_, isNew := t.Claim(key(i))
	return isNew
}

func TestANearlyFullTableTellsEveryKeyApart(t *testing.T) {
	const slots = 1 << 10
	table := New(slots)
	for range 2 {
		for _, isNew := range []bool{true, false} {
			for i := range slots - 1 {
				require.Equal(t, isNew, claimsFirst(table, i))
			}
		}
		table.Clear()
	}
}

func TestGrowthKeepsEveryKeyOrGivesUp(t *testing.T) {
	const slots = 1 << 10
	table := New(slots)
	for i := range slots - 1 {
		table.Claim(key(i))
	}
	require.Nil(t, table.Grown(2*slots, 2, func() bool { return true }))
	grown := table.Grown(2*slots, 2, func() bool { return false })
	for i := range 2*slots - 1 {
		require.Equal(t, i >= slots-1, claimsFirst(grown, i))
	}
}

func TestALossStaysWithItsKeyUntilTheTableIsCleared(t *testing.T) {
	const slots = 1 << 6
	table := New(slots)
	for i := range slots - 1 {
		entry, _ := table.Claim(key(i))
		entry.Record(packed.Crowding(i))
		entry.Record(packed.AllCrowded) // from a walker that saw only some of the state's steps
	}
	grown := table.Grown(2*slots, 2, func() bool { return false })
	table.Clear()
	for i := range slots - 1 {
		entry, _ := grown.Claim(key(i))
		require.Equal(t, packed.Crowding(i), entry.LostBy())
		entry, _ = table.Claim(key(i))
		require.Equal(t, packed.AllCrowded, entry.LostBy())
	}
}

func TestEachKeyIsClaimedByExactlyOneWorker(t *testing.T) {
	const slots, workers = 64, 16
	for range 200 {
		table := New(slots)
		var claims [slots - 1]atomic.Int32
		var group sync.WaitGroup
		for range workers {
			group.Go(func() {
				for i := range claims {
					if claimsFirst(table, i) {
						claims[i].Add(1)
					}
				}
			})
		}
		group.Wait()
		for i := range claims {
			require.EqualValues(t, 1, claims[i].Load())
		}
	}
}

func TestVoidingTheClaimsKeepsOnlyTheLosses(t *testing.T) {
	table := New(8)
	lost, _ := table.Claim(key(0))
	lost.Record(0)
	table.Claim(key(1))
	for range 2 {
		table.VoidClaims()
		table = table.Grown(2*table.Slots(), 1, func() bool { return false })
		require.False(t, claimsFirst(table, 0))
		require.True(t, claimsFirst(table, 1))
		require.False(t, claimsFirst(table, 1))
		entry, _ := table.Claim(key(1))
		require.Equal(t, packed.AllCrowded, entry.LostBy())
	}
}
