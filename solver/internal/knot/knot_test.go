package knot

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// dealsThatAre gives one deal after another that the solver soon finds to have the verdict, with its win if any.
func dealsThatAre(tb testing.TB, v solver.Verdict, r engine.Rules, seed int) func() (engine.Position, []engine.Move) {
	s := solver.New(solver.Options{Workers: 1, MaxNodes: 500_000})
	return func() (engine.Position, []engine.Move) {
		for {
			p, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
			require.NoError(tb, err)
			seed++
			result, err := s.Solve(tb.Context(), p, r)
			require.NoError(tb, err)
			if result.Verdict == v {
				return p.Under(r), result.Moves
			}
		}
	}
}

var everyGame = []engine.Rules{
	{Draw: 3},
	{Draw: 3, WorryBack: true},
	{Draw: 3, FaceUp: true},
	{Draw: 3, FaceUp: true, WorryBack: true},
	{Draw: 1},
	{Draw: 4, Passes: 3},
}

// someOf is up to n of the cards.
func someOf(cards packed.Set, n int, random *rand.Rand) packed.Set {
	all := slices.Collect(cards.All)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return setOf(all[:min(n, len(all))])
}

// requireNoKnot also puts the question to each half alone, since either could hide a fault of the other.
func requireNoKnot(t *testing.T, p engine.Position, r engine.Rules, random *rand.Rand) {
	t.Helper()
	require.Nil(t, Find(t.Context(), p, r))
	g := newGame(t.Context(), &p, r)
	require.NotEqual(t, packed.Lost, g.play(g.inPlay, glance))
	require.Nil(t, check(t.Context(), &p, r, unpack(someOf(g.inPlay, 5, random))))
}

func TestNoPositionOfAWinHasAKnot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, r := range everyGame {
		next := dealsThatAre(t, solver.Winnable, r, 1)
		for range 2 {
			p, win := next()
			for i, m := range win {
				if i%4 == 0 {
					requireNoKnot(t, p, r, random)
				}
				require.NoError(t, p.Apply(r, m))
			}
		}
	}
}

func TestOnlyLostEndgamesHaveKnots(t *testing.T) {
	random, s, knots := rand.New(rand.NewPCG(3, 4)), solver.New(solver.Options{Workers: 1}), 0
	for range 2000 {
		p, r := referee.Endgame(random.IntN)
		result, err := s.Solve(t.Context(), p, r)
		require.NoError(t, err)
		if result.Verdict == solver.Winnable {
			requireNoKnot(t, p, r, random)
		} else if k := Find(t.Context(), p, r); k != nil {
			knots++
			requireMinimal(t, p, r, k)
		}
	}
	assert.Greater(t, knots, 50)
}

func requireMinimal(t *testing.T, p engine.Position, r engine.Rules, k *Knot) {
	t.Helper()
	require.NotEmpty(t, k.Reasons(engine.Card.String))
	for i := range k.Cards {
		require.Nil(t, check(t.Context(), &p, r, slices.Delete(slices.Clone(k.Cards), i, i+1)), "%v without %v", k.Cards, k.Cards[i])
	}
}

func TestBothHalvesPlayTheSameGame(t *testing.T) {
	random, outcomes := rand.New(rand.NewPCG(5, 6)), map[packed.Outcome]int{}
	for i := range 1200 {
		p, r := referee.Endgame(random.IntN)
		g := newGame(t.Context(), &p, r)
		cards := someOf(g.inPlay, 4, random)
		if g.play(g.inPlay, proof) == packed.Lost { // a chance set is seldom lost, so take one on the edge
			cards = g.shrink(g.inPlay, g.suspects(0, random))
			cards ^= someOf(g.inPlay, i%2, random)
		}
		if cards.Len() > 8 {
			continue
		}
		outcome := g.play(cards, maxLayouts)
		outcomes[outcome]++
		require.Equal(t, outcome == packed.Lost, check(t.Context(), &p, r, unpack(cards)) != nil, "game %d, %v", i, unpack(cards))
	}
	assert.Greater(t, min(outcomes[packed.Lost], outcomes[packed.Won]), 50)
}

func TestMostLostDealsHaveAKnot(t *testing.T) {
	next, knots := dealsThatAre(t, solver.Unwinnable, everyGame[0], 1), 0
	for range 12 {
		if p, _ := next(); Find(t.Context(), p, everyGame[0]) != nil {
			knots++
		}
	}
	assert.GreaterOrEqual(t, knots, 8)
}

func TestReasons(t *testing.T) {
	const up = "Foundations: 9C 9D 9H 9S\nStock: "
	for name, c := range map[string]struct {
		board string
		rules engine.Rules
		want  string
	}{
		"one card": {
			up + "KC KD KH KS QD QH JC JS JD TC TD TS\n<QC> <QS> <TH> JH\n-\n-\n-\n-\n-\n-", engine.Rules{Draw: 1},
			"JH lies on both black queens and on TH, so it can neither move nor go up.",
		},
		"outsiders serve as parents": {
			up + "KC KD KH KS QD QH QS JC JS JD TC TD TS\n<QC> <TH> JH\n-\n-\n-\n-\n-\n-", engine.Rules{Draw: 1}, "",
		},
		"a face-up parent carries its child away": {
			up + "KC KD KH KS QD QH JC JS JD TC TD TS\n<QC> <TH> QS JH\n-\n-\n-\n-\n-\n-", engine.Rules{Draw: 1}, "",
		},
		"twins compete": {
			up + "KC KD KH KS QD QH QS JC JS TC TS\n<QC> <TD> <TH> <JD> JH\n-\n-\n-\n-\n-\n-", engine.Rules{Draw: 1},
			"JD (under JH) can move only onto QC (under it) or QS (available). It cannot go up before TD (under it).\n" +
				"JH can move only onto QC (under it) or QS (available). It cannot go up before TH (under it).\n" +
				"JD and JH compete: a black queen holds only one of them.\n" +
				"In whatever order they are played, nothing frees JD.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, err := notation.Parse([]byte(c.board))
			require.NoError(t, err)
			var reasons []string
			if k := Find(t.Context(), p, c.rules); k != nil {
				reasons = k.Reasons(engine.Card.String)
			}
			assert.Equal(t, c.want, strings.Join(reasons, "\n"))
		})
	}
}

func TestNeitherGameIsPlayedOnceTheContextHasEnded(t *testing.T) {
	g := referee.Deal(1, engine.Rules{Draw: 3})
	k := Find(t.Context(), g.Position, g.Rules)
	require.NotNil(t, k)

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	fast := newGame(ended, &g.Position, g.Rules)
	require.Equal(t, packed.Undecided, fast.play(fast.inPlay, proof))
	require.Zero(t, fast.visited)
	require.Nil(t, check(ended, &g.Position, g.Rules, k.Cards))
}
