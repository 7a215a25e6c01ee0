package search_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/search"
)

// BenchmarkNode searches one Vegas deal after another, each for a short while.
func BenchmarkNode(b *testing.B) {
	c := search.NewComplete(budget.NewPool(0), budget.NewPool(1<<30))
	var d packed.Deal
	var meter budget.Meter
	meter.Start(b.Context(), 0, 0)
	for seed := 0; b.Loop(); seed++ {
		g := referee.Deal(seed%256, engine.Rules{Draw: 3, Passes: 3})
		require.NoError(b, d.Load(&g.Position, g.Rules))
		c.Start(&d)
		c.Run(&meter, 2000)
		c.Release()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(meter.Nodes()), "ns/node")
}
