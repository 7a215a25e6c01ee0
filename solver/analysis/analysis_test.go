package analysis

import (
	"iter"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

var drawThree = engine.Rules{Draw: 3}

var everyGame = []engine.Rules{
	drawThree,
	{Draw: 3, WorryBack: true},
	{Draw: 3, FaceUp: true},
	{Draw: 3, FaceUp: true, WorryBack: true},
	{Draw: 1},
	{Draw: 5},
	{Draw: 3, Passes: 3},
	{Draw: 2, Passes: 4, FaceUp: true, WorryBack: true},
}

func inEveryGame(t *testing.T, test func(*testing.T, engine.Rules)) {
	t.Helper()
	for _, r := range everyGame {
		t.Run(r.String(), func(t *testing.T) { test(t, r) })
	}
}

func dealOf(tb testing.TB, seed int) engine.Position {
	tb.Helper()
	p, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
	require.NoError(tb, err)
	return p
}

func oneWorker() *solver.Solver { return solver.New(solver.Options{Workers: 1}) }

// quickWins yields the first n deals that are won with little search, with their wins.
func quickWins(tb testing.TB, r engine.Rules, n int) iter.Seq2[engine.Position, []engine.Move] {
	tb.Helper()
	return winsBy(tb, solver.New(solver.Options{Workers: 1, MaxNodes: 50_000}), r, n)
}

func winsBy(tb testing.TB, s *solver.Solver, r engine.Rules, n int) iter.Seq2[engine.Position, []engine.Move] {
	return func(yield func(engine.Position, []engine.Move) bool) {
		for seed, found := 1, 0; found < n; seed++ {
			p := dealOf(tb, seed)
			result, err := s.Solve(tb.Context(), p, r)
			require.NoError(tb, err)
			if result.Verdict == solver.Winnable {
				if found++; !yield(p, result.Moves) {
					return
				}
			}
		}
	}
}
