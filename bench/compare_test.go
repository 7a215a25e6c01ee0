package bench

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/solver"
)

func steady(r Report) []timings { return slices.Repeat([]timings{{1, 1, 1, 1, 1}}, len(r.Suites)) }

func TestOnlySuitesWithTheSameDealsGetARatio(t *testing.T) {
	earlier := Report{Signature: 35, Settings: &Settings{}, Suites: []Suite{
		{Name: "hard", Rules: closed, Fingerprint: "a", Nodes: 20, Seconds: 9},
		{Name: "lost", Rules: faceUp, Fingerprint: "b", Nodes: 10, Seconds: 9},
		{Name: "typical", Rules: closed, Fingerprint: "c", Nodes: 5, Seconds: 2},
	}}
	now := Report{Signature: 75, Settings: &Settings{}, Suites: []Suite{
		{Name: "typical", Rules: closed, Fingerprint: "c", Nodes: 5},
		{Name: "lost", Rules: closed, Fingerprint: "d", Nodes: 30, Unknown: 1},
		{Name: "hard", Rules: closed, Fingerprint: "e", Nodes: 40},
	}}
	assert.Equal(t, &Comparison{EarlierMethod: "auto", Signature: Same, EarlierNodes: 5, Nodes: 5, Suites: []Pair{
		{"typical", closed, SameDeals, &Speedup{EarlierSeconds: 2, Seconds: 1, Ratio: 2, Noise: leastNoise}},
		{"lost", closed, OnlyNow, nil},
		{"hard", closed, OtherDeals, nil},
		{"lost", faceUp, OnlyEarlier, nil},
	}}, compare(earlier, now, steady(now)))
}

func TestTheSignatureHasChangedOnlyIfNothingElseExplainsTheNodes(t *testing.T) {
	limit := func(r *Report, nodes int64) { r.Settings.MaxNodes, r.Suites[0].Unknown = nodes, 1 }
	for name, c := range map[string]struct {
		alter  func(earlier, now *Report)
		change Change
		reason Doubt
	}{
		"other nodes":            {func(_, _ *Report) {}, Changed, ""},
		"same nodes":             {func(_, n *Report) { n.Suites[0].Nodes = 5 }, Same, ""},
		"only the total alike":   {func(_, n *Report) { n.Suites[1].Nodes = 6 }, Changed, ""},
		"other deals":            {func(e, _ *Report) { e.Suites = []Suite{{Name: "a"}} }, Unknown, NoSharedSuite},
		"timeout then":           {func(e, _ *Report) { e.Signature = 0 }, Unknown, Unsigned},
		"timeout now":            {func(_, n *Report) { n.Signature = 0 }, Unknown, Unsigned},
		"other method":           {func(_, n *Report) { n.Settings.Method = solver.SearchOnly }, Unknown, OtherMethod},
		"unrecorded method":      {func(e, _ *Report) { e.Settings = nil }, Unknown, OtherMethod},
		"unrecorded, same nodes": {func(e, n *Report) { e.Settings, n.Suites[0].Nodes = nil, 5 }, Same, ""},
		"same limit":             {func(e, n *Report) { limit(e, 9); limit(n, 9) }, Changed, ""},
		"other limit":            {func(e, n *Report) { limit(e, 9); limit(n, 8) }, Unknown, OtherLimit},
		"another kind of limit":  {func(e, _ *Report) { limit(e, 0) }, Unknown, OtherLimit},
		"limit now":              {func(_, n *Report) { limit(n, 9) }, Unknown, OtherLimit},
		"limit never reached":    {func(_, n *Report) { n.Settings.MaxNodes = 99 }, Changed, ""},
	} {
		report := func(nodes int64) Report {
			return Report{Signature: nodes + 7, Settings: &Settings{}, Suites: []Suite{
				{Name: "a", Fingerprint: "a", Nodes: nodes}, {Name: "b", Fingerprint: "b", Nodes: 7},
			}}
		}
		earlier, now := report(5), report(6)
		c.alter(&earlier, &now)
		got := compare(earlier, now, steady(now))
		assert.Equal(t, c.change, got.Signature, name)
		assert.Equal(t, c.reason, got.Reason, name)
	}
}

func TestNoiseIsTheScatterOfTheTimings(t *testing.T) {
	// The logarithms have a standard deviation of ln 2, and 2.776 × √(1 + 1/5) is 3.041.
	got := timings{1, 4, 2, 4, 1}.over(6)
	assert.InEpsilonSlice(t, []float64{2, 3, math.Pow(2, 3.041) - 1}, []float64{got.Seconds, got.Ratio, got.Noise}, 0.001)
}

func TestABuildMatchesItselfOnAnyNumberOfWorkers(t *testing.T) {
	earlier := run(t, solver.Options{Workers: 2, MaxNodes: 1})
	options := solver.Options{Workers: 1, MaxNodes: 1}
	against, err := run(t, options).Compare(t.Context(), options, &earlier)
	require.NoError(t, err)
	assert.Equal(t, Same, against.Signature)
	assert.Equal(t, earlier.Signature, against.Nodes)
	require.Len(t, against.Suites, len(suiteSpecs))
	for _, p := range against.Suites {
		require.Equal(t, SameDeals, p.Match)
		assert.Positive(t, p.Seconds, "a timing is missing")
	}
}

func TestAnInterruptedRunIsNotCompared(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	options := solver.Options{Workers: 1, MaxNodes: 1}
	report := run(t, options)
	against, err := report.Compare(ctx, options, &report)
	require.ErrorIs(t, err, context.Canceled)
	assert.Nil(t, against)
}
