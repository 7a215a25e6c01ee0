package search_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/search"
)

// BenchmarkProbeNode probes the same deals in every round. Compare ns/node: a change of policy also changes nodes/op.
func BenchmarkProbeNode(b *testing.B) {
	const nodesPerDeal = 1000
	var deals [256]packed.Deal
	for i := range deals {
		position, err := numbering.Deal(numbering.Default, strconv.Itoa(1+i))
		require.NoError(b, err)
		require.NoError(b, deals[i].Load(&position, engine.Rules{Draw: 3}))
	}
	var probes search.Prober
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
