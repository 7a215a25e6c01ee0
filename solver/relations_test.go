package solver

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// These tests need no reference, so they use other seeds, and every kind of rules.
const firstUnknownSeed = 5_000_000

func quickSolver() *Solver { return New(Options{Workers: 1, MaxNodes: 30_000}) }

func looser(r engine.Rules) []engine.Rules {
	faceUp, worried, longer, unlimited := r, r, r, r
	faceUp.FaceUp, worried.WorryBack, unlimited.Passes = true, true, 0
	if r.Passes > 0 {
		longer.Passes++
		return []engine.Rules{faceUp, worried, longer, unlimited}
	}
	longer.Draw = 1 // with unlimited passes, single draws reach every card
	return []engine.Rules{faceUp, worried, longer}
}

func TestALooserGameKeepsEveryWin(t *testing.T) {
	s, roll, wins := quickSolver(), referee.Seeded(1), 0
	for seed := range 600 {
		g := referee.Deal(firstUnknownSeed+seed, referee.AnyRules(roll))
		if solve(t, s, g).Verdict != Winnable {
			continue
		}
		wins++
		s.deal.Off = packed.CutStrict // which would make a win with worry-back a matter of course
		for _, g.Rules = range looser(g.Rules) {
			require.NotEqual(t, Unwinnable, solve(t, s, g).Verdict, g)
		}
		s.deal.Off = 0
	}
	require.Greater(t, wins, 200)
}

// With many passes the solver first plays without their limit. Neither a win there nor a stop there may stand as the
// verdict, and the limit must be back in place afterwards.
func TestTheLimitOnPassesStillDecides(t *testing.T) {
	s, roll, decidedByLimit := quickSolver(), referee.Seeded(5), 0
	direct, hurried := quickSolver(), quickSolver()
	direct.deal.Off = packed.CutUnlimited
	for seed := range 400 {
		g := referee.Deal(firstUnknownSeed+seed, engine.Rules{Draw: 3 + roll(3), Passes: 4, WorryBack: roll(4) == 0})
		want, got := solve(t, direct, g).Verdict, solve(t, s, g)
		if want == Unknown || got.Verdict == Unknown {
			continue
		}
		expect(t, want.String(), g, got)

		hurried.options.MaxNodes = int64(1 + roll(int(got.Nodes)+1))
		require.Contains(t, []Verdict{want, Unknown}, solve(t, hurried, g).Verdict, g)
		require.Equal(t, g.Rules, hurried.deal.Rules)

		g.Rules.Passes = 0
		if want == Unwinnable && solve(t, s, g).Verdict == Winnable {
			decidedByLimit++
		}
	}
	require.Greater(t, decidedByLimit, 5)
}

func withSuits(g referee.Game, suits [engine.NumSuits]engine.Suit) referee.Game {
	rename := func(pile *engine.Pile) {
		cards := pile.Cards()
		for i, c := range cards {
			cards[i] = engine.NewCard(c.Rank(), suits[c.Suit()])
		}
		*pile = engine.NewPile(cards...)
	}
	rename(&g.Position.Stock)
	for i := range g.Position.Columns {
		rename(&g.Position.Columns[i].Pile)
	}
	return g
}

func TestSymmetriesKeepTheVerdict(t *testing.T) {
	const c, d, h, s = engine.Clubs, engine.Diamonds, engine.Hearts, engine.Spades
	solver, roll, count := quickSolver(), referee.Seeded(2), map[Verdict]int{}
	for seed := range 250 {
		g := referee.Deal(firstUnknownSeed+seed, referee.AnyRules(roll))
		reordered := g
		for i := range engine.NumColumns {
			columns, j := &reordered.Position.Columns, roll(i+1)
			columns[i], columns[j] = columns[j], columns[i]
		}
		verdicts := map[Verdict]bool{}
		for _, alike := range []referee.Game{
			g, reordered,
			withSuits(g, [...]engine.Suit{s, d, h, c}),
			withSuits(g, [...]engine.Suit{c, h, d, s}),
			withSuits(g, [...]engine.Suit{d, c, s, h}),
		} {
			verdict := solve(t, solver, alike).Verdict
			verdicts[verdict] = true
			count[verdict]++
		}
		require.False(t, verdicts[Winnable] && verdicts[Unwinnable], g)
	}
	require.Greater(t, min(count[Winnable], count[Unwinnable]), 300)
}

// Every position along a win is winnable, so the closure, the prover and the search may call none of them lost. Odd
// wins pass through positions that the solver's own would not.
func TestNoDeadEndAlongAWin(t *testing.T) {
	s, roll, positions := quickSolver(), referee.Seeded(3), 0
	alone := []*Solver{New(Options{Method: ProverOnly, MaxNodes: 400}), New(Options{Method: SearchOnly, MaxNodes: 400})}
	var d packed.Deal
	for seed := range 250 {
		g := referee.Deal(firstUnknownSeed+seed, referee.AnyRules(roll))
		win := g.OddWin(roll, 8*roll(2), func(g referee.Game) []engine.Move { return solve(t, s, g).Moves })
		for i, m := range win {
			require.NoError(t, d.Load(&g.Position, g.Rules))
			require.False(t, d.Hopeless(&d.Start), g)
			if i%4 == 0 {
				require.NotEqual(t, Unwinnable, solve(t, alone[i/4%2], g).Verdict, g)
			}
			require.NoError(t, g.Position.Apply(g.Rules, m))
			positions++
		}
		require.Equal(t, win != nil, g.Position.Won())
	}
	require.Greater(t, positions, 10_000)
}
