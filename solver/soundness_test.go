package solver

import (
	"context"
	"flag"
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

var (
	soak     = flag.Int("soak", 0, "compare this many small positions with the referee, in place of a quick sample")
	soakSeed = flag.Uint64("soak.seed", 1, "seed of those positions")
)

var methods = []Method{Auto, SearchOnly, ProverOnly}

// A panel is a solver for each method, and a count of what they have agreed on.
type panel struct {
	solvers []*Solver
	tally
}

type tally struct {
	won        int
	lost       int // by the referee too
	unrefereed int // lost by every method, but too large for the referee
	unknown    int // answers; without its cuts the prover can take very long
}

func newPanel() *panel {
	var p panel
	for _, method := range methods {
		p.solvers = append(p.solvers, New(Options{Method: method, Workers: 1, MaxNodes: 20_000}))
	}
	return &p
}

func solve(t require.TestingT, s *Solver, g referee.Game) Result {
	result, err := s.Solve(context.Background(), g.Position, g.Rules)
	require.NoError(t, err, g)
	return result
}

// anyCuts is no cut, one cut, all but one, or any mix.
func anyCuts(roll referee.Dice) packed.Cuts {
	one := packed.Cuts(1) << roll(packed.Set(packed.AllCuts).Len())
	return referee.Pick(roll, 0, 0, one, packed.AllCuts&^one, packed.Cuts(roll(int(packed.AllCuts)+1)))
}

// judge holds every method to one verdict. A win is its own proof; a loss is put to the referee.
func (p *panel) judge(t require.TestingT, roll referee.Dice, g referee.Game, first Verdict, positions int) {
	for _, s := range p.solvers {
		s.deal.Off = anyCuts(roll)
		result := solve(t, s, g)
		switch {
		case result.Verdict == Unknown:
			p.unknown++
		case result.Verdict != first:
			require.Failf(t, "the methods differ", "auto says %v, and %v says %v with cuts %08b off:\n%v",
				first, s.options.Method, result.Verdict, s.deal.Off, g)
		case first == Winnable:
			require.NoError(t, engine.Verify(g.Position, g.Rules, result.Moves), g)
		}
		s.deal.Off = 0
	}
	if first == Winnable {
		p.won++
		return
	}
	win, finished := g.Search(positions)
	require.Nil(t, win, "a false loss: %v", g)
	if finished {
		p.lost++
	} else {
		p.unrefereed++
	}
}

// judgeTight swaps cards of a small game, and judges the games on both sides of each swap that changes the verdict.
// One is only just won, which is where an unsound cut shows, and the other only just lost.
func (p *panel) judgeTight(t require.TestingT, roll referee.Dice, cards, positions int) {
	const patience, mostChanges = 6, 8
	g := referee.Small(roll, referee.AnyRules(roll), cards)
	verdict, judged := solve(t, p.solvers[0], g).Verdict, map[engine.Position]bool{}
	for swaps := patience; swaps > 0 && len(judged) < 2*mostChanges; swaps-- {
		next := g.Nudged(roll)
		other := solve(t, p.solvers[0], next).Verdict
		if verdict == Unknown || other == Unknown {
			p.unknown++
			return
		}
		if other != verdict && !judged[next.Position] {
			if !judged[g.Position] {
				p.judge(t, roll, g, verdict, positions)
			}
			p.judge(t, roll, next, other, positions)
			judged[g.Position], judged[next.Position], swaps = true, true, patience
		}
		g, verdict = next, other
	}
}

func TestMethodsAgreeWithTheReferee(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" { // which would be another seed every time
		require.NoError(t, seed.Set("1"))
	}
	p := newPanel()
	rapid.Check(t, func(t *rapid.T) {
		p.judgeTight(t, func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "roll") }, 22, 1000)
	})
}

// TestSoak is the same property on evenly spread dice. `make soak` runs it at length.
func TestSoak(t *testing.T) {
	wanted, panels := 6000, make([]*panel, 2)
	if *soak > 0 {
		wanted, panels = *soak, make([]*panel, runtime.GOMAXPROCS(0))
	}
	t.Run("shares", func(t *testing.T) {
		for i := range panels {
			t.Run(fmt.Sprint(i), func(t *testing.T) {
				t.Parallel()
				p, roll := newPanel(), referee.Seeded(*soakSeed<<16+uint64(i))
				for panels[i] = p; (p.won+p.lost)*len(panels) < wanted; {
					p.judgeTight(t, roll, referee.Pick(roll, 10, 10, 12, 12, 14, 16, 22), 120)
				}
			})
		}
	})
	var all tally
	for _, p := range panels {
		all = tally{all.won + p.won, all.lost + p.lost, all.unrefereed + p.unrefereed, all.unknown + p.unknown}
	}
	t.Logf("%d won, %d lost; %d more lost by every method but too large for the referee; %d answers unknown",
		all.won, all.lost, all.unrefereed, all.unknown)
	require.Greater(t, all.lost, all.won/3, "too few losses reach the referee")
	require.Less(t, all.unknown, wanted/200)
}
