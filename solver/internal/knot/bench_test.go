package knot

import (
	"flag"
	"slices"
	"testing"
	"time"

	"klondike/engine"
	"klondike/solver"
)

var firstSeed = flag.Int("from", 1, "the first seed of BenchmarkFind")

// BenchmarkFind measures the share of lost deals that get a knot, and its size. Set the number of deals with -benchtime.
func BenchmarkFind(b *testing.B) {
	for name, r := range map[string]engine.Rules{
		"closed":       {Draw: 3},
		"worry-back":   {Draw: 3, WorryBack: true},
		"face-up":      {Draw: 3, FaceUp: true},
		"both":         {Draw: 3, FaceUp: true, WorryBack: true},
		"draw-1":       {Draw: 1},
		"three-passes": {Draw: 3, Passes: 3},
	} {
		b.Run(name, func(b *testing.B) {
			var sizes []int
			var slowest time.Duration
			next := dealsThatAre(b, solver.Unwinnable, r, *firstSeed)
			for b.Loop() {
				b.StopTimer()
				p, _ := next()
				b.StartTimer()
				began := time.Now()
				if k := Find(b.Context(), p, r); k != nil {
					sizes = append(sizes, len(k.Cards))
				}
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(100*float64(len(sizes))/float64(b.N), "%knots")
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
			if slices.Sort(sizes); len(sizes) > 0 {
				b.ReportMetric(float64(sizes[len(sizes)/2]), "median-cards")
				b.ReportMetric(float64(sizes[len(sizes)*9/10]), "p90-cards")
			}
		})
	}
}
