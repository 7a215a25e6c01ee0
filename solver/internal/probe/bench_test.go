package probe_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/probe"
	"klondike/solver/internal/referee"
)

// BenchmarkStep probes the same deals in every round. Compare ns/node: a change of policy also changes nodes/op.
func BenchmarkStep(b *testing.B) {
	const nodesPerDeal = 1000
	var deals [256]packed.Deal
	for i := range deals {
		g := referee.Deal(1+i, engine.Rules{Draw: 3})
		require.NoError(b, deals[i].Load(&g.Position, g.Rules))
	}
	var probes probe.Prober
	var meter budget.Meter
	meter.Start(b.Context(), 0, 0)
	b.ReportAllocs()
	for b.Loop() {
		for i := range deals {
			probes.Start(&deals[i])
			probes.Run(&meter, nodesPerDeal)
		}
	}
	nodes := float64(meter.Nodes())
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/nodes, "ns/node")
	b.ReportMetric(nodes/float64(b.N), "nodes/op")
}
