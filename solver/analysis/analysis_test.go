package analysis

import (
	"flag"
	"iter"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/internal/dealer"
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

var effort = flag.Int("effort", 1, "test this many times as many games")

// sample is the size of a sample: a quarter of the usual under -short, and more with -effort.
func sample(usual int) int {
	if testing.Short() {
		return max(usual/4, 1)
	}
	return usual * *effort
}

// inEveryGame runs a test under each of those rules, or under -short the first and the last.
func inEveryGame(t *testing.T, test func(*testing.T, engine.Rules)) {
	t.Helper()
	for i, r := range everyGame {
		if !testing.Short() || i == 0 || i == len(everyGame)-1 {
			t.Run(r.String(), func(t *testing.T) { test(t, r) })
		}
	}
}

// someGames is a sample of those rules, for tests that think through whole deals: the first, and then from the last. Tests on
// small games cover the rest.
func someGames(usual int) []engine.Rules {
	return append([]engine.Rules{drawThree}, everyGame[max(len(everyGame)+1-sample(usual), 1):]...)
}

func dealerOf(tb testing.TB, p engine.Position, r engine.Rules, shown Sight) *dealer.Dealer {
	tb.Helper()
	d, err := resume(p, r, shown, nil)
	require.NoError(tb, err)
	return d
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
			if result.Verdict != solver.Winnable {
				continue
			}
			found++
			if !yield(p, result.Moves) {
				return
			}
		}
	}
}
