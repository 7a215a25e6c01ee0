package prover_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/prover"
)

// BenchmarkConflict works on the same deals in every round. Compare ns/conflict: new clauses also change conflicts/op.
func BenchmarkConflict(b *testing.B) {
	const conflictsPerDeal, memory = 500, 1 << 30
	var deals [64]packed.Deal
	for i := range deals {
		position, err := numbering.Deal(numbering.Default, strconv.Itoa(1+i))
		require.NoError(b, err)
		require.NoError(b, deals[i].Load(&position, engine.Rules{Draw: 3}))
	}
	p := prover.New(budget.NewPool(memory))
	var meter budget.Meter
	meter.Start(b.Context(), 0, 0)
	b.ReportAllocs()
	for b.Loop() {
		for i := range deals {
			p.Start(&deals[i], false)
			p.Run(&meter, conflictsPerDeal*prover.NodesPerConflict)
			p.Release()
		}
	}
	conflicts := float64(meter.Nodes() / prover.NodesPerConflict)
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/conflicts, "ns/conflict")
	b.ReportMetric(conflicts/float64(b.N), "conflicts/op")
}
