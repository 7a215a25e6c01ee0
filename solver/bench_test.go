package solver_test

import (
	"testing"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

func BenchmarkScore(b *testing.B) {
	s, rules := solver.New(solver.Options{Workers: 1}), engine.Rules{Draw: 3, Passes: 3}
	for seed := 1_100_000_000; b.Loop(); seed++ {
		if _, err := s.Score(b.Context(), referee.Deal(seed, rules).Position, rules); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkSolve is also what `make pgo` profiles, so its seeds are far from any that is reported on.
func BenchmarkSolve(b *testing.B) {
	for name, rules := range map[string]engine.Rules{
		"closed":              {Draw: 3},
		"face-up-worry-back":  {Draw: 3, FaceUp: true, WorryBack: true},
		"three-passes":        {Draw: 3, Passes: 3},
		"draw-one-two-passes": {Draw: 1, Passes: 2},
	} {
		b.Run(name, func(b *testing.B) {
			s := solver.New(solver.Options{Workers: 1})
			for seed := 1_100_000_000; b.Loop(); seed++ {
				if _, err := s.Solve(b.Context(), referee.Deal(seed, rules).Position, rules); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
