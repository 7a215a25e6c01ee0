package bench

import (
	"context"
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/solver"
)

var update = flag.Bool("update", false, "record the signature of today's search")

const signatureFile = "testdata/signature.txt"

func run(t *testing.T, o solver.Options) Report {
	t.Helper()
	report, err := Run(t.Context(), o)
	require.NoError(t, err)
	require.Len(t, report.Suites, len(suiteSpecs))
	return report
}

// TestSignature fails on any change to the search. A refactoring keeps the number.
func TestSignature(t *testing.T) {
	signature := run(t, solver.Options{Workers: 1}).Signature
	require.Positive(t, signature)
	if !testing.Short() {
		require.Equal(t, signature, run(t, solver.Options{Workers: 1}).Signature, "a second run searched differently")
	}

	got := strconv.FormatInt(signature, 10)
	if *update {
		require.NoError(t, os.WriteFile(signatureFile, []byte(got+"\n"), 0o666))
	}
	recorded, err := os.ReadFile(signatureFile)
	require.NoError(t, err)
	assert.Equal(t, strings.TrimSpace(string(recorded)), got,
		"if the search was meant to change, run: go test ./bench -run TestSignature -update")
}

func TestTheLostDealsAreLost(t *testing.T) {
	s := solver.New(solver.Options{Workers: 1})
	for _, p := range suiteSpecs {
		if p.name != "lost" {
			continue
		}
		deals, err := p.deals()
		require.NoError(t, err)
		require.Len(t, deals, 300)
		for _, deal := range deals {
			result, err := s.Solve(t.Context(), deal, p.rules)
			require.NoError(t, err)
			require.Equal(t, solver.Unwinnable, result.Verdict)
		}
	}
}

func TestATallyGivesRatesQuantilesAndShares(t *testing.T) {
	var sum tally
	for range 98 {
		sum.add(solver.Result{Verdict: solver.Winnable, Stage: solver.StageProbes, Nodes: 1, Elapsed: time.Second})
	}
	sum.add(solver.Result{Verdict: solver.Unwinnable, Stage: solver.StageProver, Nodes: 2, Elapsed: 2 * time.Second})
	sum.add(solver.Result{Reason: solver.OutOfNodes, Stage: solver.StageSearch, Nodes: 300, Elapsed: 100 * time.Second})
	s := sum.total()
	assert.EqualValues(t, 1, s.Unknown)
	assert.InEpsilonSlice(t, []float64{0.5, 2, 1, 2, 100},
		[]float64{s.DealsPerSecond, s.NodesPerSecond, s.Median, s.P99, s.Worst}, 0.01)
	assert.Equal(t, []Share{{"closure", 0, 0}, {"probes", 0.98, 0.49}, {"prover", 0.01, 0.01}, {"search", 0.01, 0.5}},
		s.Stages)
}

func TestLimitsReachTheSuitesAndTheGains(t *testing.T) {
	report := run(t, solver.Options{Workers: 3, MaxNodes: 1})
	for _, s := range report.Suites {
		assert.Positive(t, s.Unknown, s.Name)
	}
	require.Len(t, report.Gains, len(jobs))
	for _, g := range report.Gains {
		assert.True(t, g.Limited, g.Name)
		assert.Equal(t, 3, g.Workers)
	}
}

func TestATimeoutLeavesNoSignature(t *testing.T) {
	assert.Zero(t, sign([]Suite{{Nodes: 5}, {Nodes: 7, timedOut: true}}))
	var sum tally
	sum.add(solver.Result{Reason: solver.OutOfTime})
	assert.True(t, sum.total().timedOut)
}

func TestAnInterruptedSuiteIsLeftOut(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	report, err := Run(ctx, solver.Options{})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, Report{Suites: []Suite{}, Gains: []Gain{}, Settings: &Settings{}}, report)
}

// A new cut could make the deal trivial, and its gain meaningless. Choose another seed then.
func TestTheSearchJobIsLongEnoughToSplit(t *testing.T) {
	limited, err := runSearch(t.Context(), solver.Options{Workers: 1, MaxNodes: 100_000})
	require.NoError(t, err)
	assert.True(t, limited)
}
