package knot

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

var effort = flag.Int("effort", 1, "try this many times as many games")

func newSolver() *solver.Solver { return solver.New(solver.Options{Workers: 1, MaxNodes: 300_000}) }

// knotOf is nil unless the game is lost, with a proof that is short enough. It also gives that proof's cases.
func knotOf(tb testing.TB, s *solver.Solver, g referee.Game, renamings int) (k *Knot, cases int) {
	var proofs []*proof.Proof
	for _, suits := range Renamings()[:renamings] {
		result, _ := s.SolveAndProve(tb.Context(), suits.Position(g.Position), g.Rules, solver.Briefly)
		if result.Proof == nil {
			break
		}
		proofs = append(proofs, suits.Proof(result.Proof))
		require.NoError(tb, result.Proof.Check(tb.Context(), &g.Position, g.Rules), g)
	}
	if proofs == nil {
		return nil, 0
	}
	k, err := Find(tb.Context(), g.Position, g.Rules, proofs)
	require.NoError(tb, err, g)
	return k, proofs[0].Cases()
}

// shuffled moves the cards that the sentences do not name among their places.
func shuffled(roll referee.Dice, g referee.Game, sentences string) referee.Game {
	isFree := func(c engine.Card) bool { return !strings.Contains(sentences, c.String()) }
	var free []engine.Card
	for _, pile := range g.Position.Piles() {
		for _, c := range pile.Cards() {
			if isFree(c) {
				free = slices.Insert(free, roll(len(free)+1), c)
			}
		}
	}
	for _, pile := range g.Position.Piles() {
		cards := pile.Cards()
		for i, c := range cards {
			if isFree(c) {
				cards[i], free = free[0], free[1:]
			}
		}
		*pile = engine.NewPile(cards...)
	}
	return g
}

func TestAGameStaysLostWhereverTheCardsLieThatItsArgumentDoesNotName(t *testing.T) {
	roll, s, told, games := referee.Seeded(1), newSolver(), 0, 400**effort
	if testing.Short() {
		games /= 8
	}
	for i := range games {
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 18, 26, 34))
		if i%4 == 0 {
			g = referee.Deal(1+roll(1_000_000), g.Rules)
		}
		k, cases := knotOf(t, s, g, 1+roll(2))
		if k == nil {
			require.True(t, cases == 0 || cases > MostCases, g)
			continue
		}
		told++
		sentences := strings.Join(k.Sentences(engine.Card.String), "\n")
		require.NotRegexp(t, `\?\?|  | [,.;:]|case 0`, sentences, g)
		require.True(t, strings.HasSuffix(sentences, "so the game cannot be won."), sentences)
		for range 4 {
			other := shuffled(roll, g, sentences)
			result, _ := s.Solve(t.Context(), other.Position, other.Rules) // a shuffle may make it too large
			require.NotEqual(t, solver.Winnable, result.Verdict, "%v\n%s\n%v", g, sentences, other)
		}
	}
	require.Greater(t, told, games/8)
}

func TestTheArgumentsForSomeDeals(t *testing.T) {
	for seed, want := range map[int]string{
		15: `JS needs a red queen, but QD and QH both lie under it; and JS cannot go up before TS, which lies under it.
Then JS never moves, so the game cannot be won.`,
		1: `JD needs a black queen, but QC and QS both have yet to reach a column; and JD cannot go up before 5D, which lies under it.
QC and QS need a red king, but KD and KH both lie under JD.
All these wait for each other: JD never moves, and QC and QS never move to a column, so the game cannot be won.`,
		5003: `8S moves before 8C, since 8C lies under 8S.
8C has no room to move: 8C and 8S (which has moved by then, and cannot go up before 6S, which lies under 8C) would each ` +
			`need a red 9, but 9H lies under 8C; and 8C cannot go up before 6C, which lies under it.
Then 8C never moves, so the game cannot be won.`,
	} {
		k, _ := knotOf(t, newSolver(), referee.Deal(seed, engine.DefaultRules()), len(Renamings()))
		assert.Equal(t, want, strings.Join(k.Sentences(engine.Card.String), "\n"))
	}
}

func TestALockIsToldWithTheCardsThatItRestsOn(t *testing.T) {
	g := referee.Deal(18580, engine.Rules{Draw: 3, WorryBack: true})
	k, _ := knotOf(t, newSolver(), g, 1)
	require.NotNil(t, k)
	assert.Contains(t, strings.Join(k.Sentences(engine.Card.String), "\n"), "never room to move cards up and down")
}

func TestAnArgumentThatLeavesOutACardIsAFault(t *testing.T) {
	g := referee.Deal(5003, engine.DefaultRules())
	result, err := newSolver().SolveAndProve(t.Context(), g.Position, g.Rules, solver.Briefly)
	require.NoError(t, err)
	s := newShrinker(&g.Position, g.Rules)
	k, lines := tell(s, &g.Position, s.fewestCases(result.Proof, true), 50)
	require.NoError(t, k.check(t.Context(), g.Position, g.Rules, lines))
	k.Named &^= proof.Only(engine.NewCard(6, engine.Spades))
	require.ErrorContains(t, k.check(t.Context(), g.Position, g.Rules, lines), "leaves something out")
}

func TestAnArgumentAmongSeenCardsNamesNoOtherAsStuck(t *testing.T) {
	roll, s, told, games := referee.Seeded(2), newSolver(), 0, 300**effort
	for range games {
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 18, 26, 34))
		result, _ := s.SolveAndProve(t.Context(), g.Position, g.Rules, solver.Briefly)
		if result.Proof == nil {
			continue
		}
		var unseen proof.Cards
		for _, pile := range g.Position.Piles() {
			cards := pile.Cards()
			for i, c := range cards {
				if roll(10) == 0 {
					cards[i], unseen = engine.Unseen, unseen|proof.Only(c)
				}
			}
			*pile = engine.NewPile(cards...)
		}
		k, err := Find(t.Context(), g.Position, g.Rules, []*proof.Proof{result.Proof})
		require.NoError(t, err, g)
		if k != nil {
			told++
			require.Zero(t, k.Stuck&unseen, g)
		}
	}
	require.Greater(t, told, games/20)
}
