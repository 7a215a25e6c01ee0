package table_test

import (
	"fmt"
	"testing"

	"klondike/solver/internal/packed"
	"klondike/solver/internal/table"
)

// BenchmarkClaim is one claim, in a table that fits the nearest cache and in one that does not. Neither gets more than
// half full, and the cost of clearing is shared among the new keys.
func BenchmarkClaim(b *testing.B) {
	for _, slots := range []int{1 << 10, 1 << 23} {
		t, keys := table.New(slots), packed.Key(slots/2)
		b.Run(fmt.Sprintf("slots=%d/key=seen", slots), func(b *testing.B) {
			for key := range keys {
				t.Claim(1 + key)
			}
			for key := packed.Key(0); b.Loop(); key = (key + 1) & (keys - 1) {
				t.Claim(1 + key)
			}
		})
		b.Run(fmt.Sprintf("slots=%d/key=new", slots), func(b *testing.B) {
			for key := packed.Key(0); b.Loop(); key = (key + 1) & (keys - 1) {
				if key == 0 {
					t.Clear()
				}
				t.Claim(1 + key)
			}
		})
	}
}
