package solver

import (
	"context"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// scoreOf checks that the line gets up the cards that it claims.
func scoreOf(t *testing.T, s *Solver, g referee.Game) Score {
	t.Helper()
	score, err := s.Score(t.Context(), g.Position, g.Rules)
	require.NoError(t, err, g)
	end, err := g.Position.After(g.Rules, score.Line)
	require.NoError(t, err, g)
	require.Equal(t, end.CardsUp(), score.Cards, g)
	require.Equal(t, score.Proved(), score.Reason == "", g)
	return score
}

// A scorePanel holds every method to one best score, and counts how that went.
type scorePanel struct {
	*panel
	refereed, unrefereed, unproved int
	moves, fewestMoves             int // in the lines of those that were refereed
}

func (p *scorePanel) judge(t *testing.T, roll referee.Dice, g referee.Game, first Score) {
	for _, s := range p.solvers {
		s.deal.Off = anyCuts(roll)
		if score := scoreOf(t, s, g); score.Cards > first.Cards || score.AtMost < first.Cards {
			require.Failf(t, "the methods differ", "auto says %d, and %v says %d to %d with cuts %08b off:\n%v",
				first.Cards, s.options.Method, score.Cards, score.AtMost, s.deal.Off, g)
		} else if !score.Proved() {
			p.unproved++
		}
		s.deal.Off = 0
	}
	cards, moves, finished := g.BestScore(400)
	require.LessOrEqual(t, cards, first.Cards, "a false best score: %v", g)
	if !finished {
		p.unrefereed++
		return
	}
	p.refereed, p.moves, p.fewestMoves = p.refereed+1, p.moves+len(first.Line), p.fewestMoves+moves
}

// TestSoakScores swaps cards of small games, and judges the lost ones whose score that changes.
func TestSoakScores(t *testing.T) {
	wanted := 1000
	if *soak > 0 {
		wanted = *soak / 5
	}
	p, roll := scorePanel{panel: newPanel()}, referee.Seeded(*soakSeed<<16+100)
	for p.refereed < wanted {
		g, before := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 12, 14, 16, 22, 28, 36)), 0
		for range 6 {
			g = g.Nudged(roll)
			if new(packed.Deal).Load(&g.Position, g.Rules) != nil {
				break // too large to pack
			}
			score := scoreOf(t, p.solvers[0], g)
			if score.Proved() && score.Verdict == Unwinnable && score.Cards != before && len(score.Line) > 0 {
				p.judge(t, roll, g, score)
			}
			before = score.Cards
		}
	}
	t.Logf("%d refereed; %d more too large for the referee; %d answers unproved; lines of %d moves against the fewest, %d",
		p.refereed, p.unrefereed, p.unproved, p.moves, p.fewestMoves)
	assert.Less(t, p.unproved, wanted/10)
	assert.Less(t, p.moves, p.fewestMoves*103/100)
}

func TestReferenceScores(t *testing.T) {
	s := New(Options{Workers: 1})
	for _, row := range readTable(t, "scores.tsv") {
		number := func(column int) int {
			n, err := strconv.Atoi(row[column])
			require.NoError(t, err)
			return n
		}
		g := referee.Deal(number(0), engine.Rules{Draw: number(1), Passes: number(2), WorryBack: row[3] == "yes"})
		score := scoreOf(t, s, g)
		require.True(t, score.Proved(), g)
		require.GreaterOrEqual(t, score.Cards, number(4), g)
		require.True(t, score.Cards == number(4) || row[5] == "no", "%d cards in %v", score.Cards, g)
	}
}

func TestALooserGameNeverScoresLess(t *testing.T) {
	s, rises := New(Options{Workers: 1, MaxNodes: 50_000}), 0
	for seed := range 100 {
		stricter := 0
		for _, r := range []engine.Rules{
			{Draw: 3, Passes: 1}, {Draw: 3, Passes: 2}, {Draw: 3, Passes: 6}, {Draw: 3},
			{Draw: 3, WorryBack: true}, {Draw: 3, WorryBack: true, FaceUp: true},
		} {
			score := scoreOf(t, s, referee.Deal(seed, r))
			require.GreaterOrEqual(t, score.AtMost, stricter, "seed %d, %v", seed, r)
			if score.Proved() && score.Verdict == Unwinnable && score.Cards > stricter && stricter > 0 {
				rises++
			}
			stricter = max(stricter, score.Cards)
		}
	}
	assert.Greater(t, rises, 50)
}

func TestTheSearchAndTheProverAgreeOnScoresOfRealDeals(t *testing.T) {
	search := New(Options{Method: SearchOnly, Workers: 1, MaxNodes: 20_000})
	prover := New(Options{Method: ProverOnly, Workers: 1, MaxNodes: 20_000})
	roll, compared := referee.Seeded(*soakSeed), 0
	for seed := range max(300, *soak/100) {
		g, _ := referee.Deal(seed, referee.AnyRules(roll)).Wander(roll, roll(2)*roll(40))
		a, b := scoreOf(t, search, g), scoreOf(t, prover, g)
		require.LessOrEqual(t, max(a.Cards, b.Cards), min(a.AtMost, b.AtMost), g)
		if a.Proved() && b.Proved() && a.Verdict == Unwinnable {
			compared++
		}
	}
	assert.Greater(t, compared, 50)
}

func TestWorkersFindTheSameScore(t *testing.T) {
	one, many := New(Options{Workers: 1}), New(Options{Method: SearchOnly, Workers: 8})
	shared := 0
	for seed := range 40 {
		g := referee.Deal(seed, engine.Rules{Draw: 3, Passes: 2})
		score := scoreOf(t, many, g)
		require.Equal(t, scoreOf(t, one, g).Cards, score.Cards, g)
		if score.Verdict == Unwinnable && score.Nodes > 5000 {
			shared++
		}
	}
	assert.Positive(t, shared)
}

func TestALimitLeavesALineAndABound(t *testing.T) {
	g := referee.Deal(15, engine.Rules{Draw: 3})
	best := scoreOf(t, New(Options{}), g)
	for _, nodes := range []int64{1, 400, 1500} {
		score := scoreOf(t, New(Options{MaxNodes: nodes}), g)
		assert.Equal(t, OutOfNodes, score.Reason)
		assert.Positive(t, score.Cards)
		assert.IsNonDecreasing(t, []int{score.Cards, best.Cards, score.AtMost})
	}

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	score, err := New(Options{}).Score(ended, g.Position, g.Rules)
	require.NoError(t, err)
	assert.Equal(t, Interrupted, score.Reason)
	assert.False(t, score.Proved())
}

func TestAWinScoresEveryCardEvenUnderALimit(t *testing.T) {
	g := referee.Deal(12, engine.Rules{Draw: 3})
	for _, o := range []Options{{}, {MaxNodes: 1, Method: SearchOnly}} {
		score := scoreOf(t, New(o), g)
		assert.Equal(t, Winnable, score.Verdict)
		assert.True(t, score.Proved())
		assert.Equal(t, score.Line, score.Moves)
	}
}
