package knot

import (
	"flag"
	"slices"
	"testing"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

var from = flag.Int("from", 1, "the first seed of BenchmarkFind")

// BenchmarkFind explains one lost deal after another, and reports how many get an argument, and how long those are.
func BenchmarkFind(b *testing.B) {
	for name, rules := range map[string]engine.Rules{
		"closed": {Draw: 3}, "worry-back": {Draw: 3, WorryBack: true}, "face-up": {Draw: 3, FaceUp: true},
		"draw-1": {Draw: 1}, "three-passes": {Draw: 3, Passes: 3}, "one-pass": {Draw: 1, Passes: 1},
	} {
		b.Run(name, func(b *testing.B) {
			s, seed, lengths := newSolver(), *from, []int{}
			for b.Loop() {
				g := referee.Deal(seed, rules)
				for result := (solver.Result{}); result.Verdict != solver.Unwinnable; seed++ {
					g = referee.Deal(seed, rules)
					result, _ = s.Solve(b.Context(), g.Position, g.Rules)
				}
				if k, _ := knotOf(b, s, g, len(Renamings())); k != nil {
					lengths = append(lengths, len(k.sentences))
				}
			}
			slices.Sort(lengths)
			b.ReportMetric(100*float64(len(lengths))/float64(b.N), "%told")
			b.ReportMetric(float64(lengths[len(lengths)/2]), "median-sentences")
			b.ReportMetric(float64(lengths[len(lengths)*9/10]), "p90-sentences")
		})
	}
}
