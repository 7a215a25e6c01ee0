package prooftest

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

func isPackable(g referee.Game) bool { return new(packed.Deal).Load(&g.Position, g.Rules) == nil }

// requireChecks takes a proof through its text, as a stranger would get it.
func requireChecks(t *testing.T, g referee.Game, p *proof.Proof) {
	t.Helper()
	require.NotNil(t, p, g)
	read, err := proof.Parse(p.String())
	require.NoError(t, err, g)
	require.NoError(t, read.Check(t.Context(), &g.Position, g.Rules), g)
}

func TestEveryBestScoreOfASmallGameIsProvedAndNoLowerOne(t *testing.T) {
	roll, proofs := referee.Seeded(4), 0
	for range games(12_000) {
		s := solver.New(solver.Options{Workers: 1, Method: referee.Pick(roll, solver.Auto, solver.SearchOnly, solver.ProverOnly)})
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 12, 18, 26, 30))
		if !isPackable(g) {
			continue
		}
		score, err := s.ScoreAndProve(t.Context(), g.Position, g.Rules, solver.UntilFound)
		require.NoError(t, err, g)
		if score.Verdict == solver.Winnable {
			require.Nil(t, score.Proof)
			continue
		}
		proofs++
		requireChecks(t, g, score.Proof)
		require.Equal(t, score.Cards, score.Proof.AtMost)
		score.Proof.AtMost--
		require.ErrorAs(t, score.Proof.Check(t.Context(), &g.Position, g.Rules), new(*proof.Failure), g)
	}
	require.Greater(t, proofs, games(12_000)/10)
}

// Two cards of a lost game are swapped, or its rules are changed, so that it can be won. Its proof must then fail.
func TestTransplantedProofsFail(t *testing.T) {
	roll, transplants := referee.Seeded(5), 0
	s := solver.New(solver.Options{Workers: 1, MaxNodes: 100_000})
	for i := range games(2400) {
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 18, 26, 34))
		if i%8 == 0 {
			g = referee.Deal(1+roll(1_000_000), g.Rules)
			g.Position, _ = g.Position.Under(g.Rules).After(g.Rules, slices.Repeat([]engine.Move{engine.Draw()}, roll(2)))
		}
		if !isPackable(g) {
			continue
		}
		lost, err := s.SolveAndProve(t.Context(), g.Position, g.Rules, solver.UntilFound)
		require.NoError(t, err, g)
		for try := 0; lost.Proof != nil && try < 8; try++ {
			other := referee.Pick(roll, g.Nudged(roll), g.Nudged(roll), g.Altered(roll, engine.DeckSize))
			if won, err := s.Solve(t.Context(), other.Position, other.Rules); err == nil && won.Verdict == solver.Winnable {
				transplants++
				require.ErrorAs(t, lost.Proof.Check(t.Context(), &other.Position, other.Rules), new(*proof.Failure), "%v\n%v", g, other)
			}
		}
	}
	require.Greater(t, transplants, games(2400)/8)
}

func TestLossesThatNeedALockAreProved(t *testing.T) {
	table, err := os.ReadFile("../../../testdata/verdicts/locks.tsv")
	require.NoError(t, err)
	s, locks := solver.New(solver.Options{Workers: 1}), 0
	for row := range strings.Lines(string(table)) {
		seed, err := strconv.Atoi(strings.Fields(row)[0])
		if err != nil || !strings.Contains(row, "unwinnable") || testing.Short() && locks > 2 {
			continue
		}
		g := referee.Deal(seed, engine.Rules{Draw: 3, WorryBack: true})
		result, err := s.SolveAndProve(t.Context(), g.Position, g.Rules, solver.UntilFound)
		require.NoError(t, err, seed)
		requireChecks(t, g, result.Proof)
		if slices.ContainsFunc(result.Proof.Lines, func(l proof.Line) bool { return l.Kind == proof.Lock }) {
			locks++
		}
	}
	require.Positive(t, locks)
}

func TestALossThatIsNotProvedInTimeHasNoProof(t *testing.T) {
	g := referee.Deal(64, engine.Rules{Draw: 3, Passes: 3})
	result, err := solver.New(solver.Options{Workers: 1}).SolveAndProve(t.Context(), g.Position, g.Rules, 1)
	require.NoError(t, err)
	assert.Equal(t, solver.Unwinnable, result.Verdict)
	assert.Nil(t, result.Proof)
	assert.Empty(t, result.Reason)

	limited := solver.New(solver.Options{Workers: 1, MaxNodes: result.Nodes})
	result, err = limited.SolveAndProve(t.Context(), g.Position, g.Rules, solver.UntilFound)
	require.NoError(t, err)
	assert.Equal(t, solver.Unwinnable, result.Verdict)
	assert.Nil(t, result.Proof)
	assert.Equal(t, solver.OutOfNodes, result.Reason)
}
