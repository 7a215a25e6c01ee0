package bench

import (
	"context"
	"embed"
	"time"

	"klondike/bench/stats"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
)

// A Suite is the timing of one fixed list of deals on one worker. Its times are those of Solve alone.
type Suite struct {
	Name           string       `json:"name"` // typical, lost, hard, vegas-draw-3 or vegas-draw-1
	Rules          engine.Rules `json:"rules"`
	Deals          int64        `json:"deals"`
	Unknown        int64        `json:"unknown"` // deals that a limit stopped
	Nodes          int64        `json:"nodes"`
	Seconds        float64      `json:"seconds"`
	DealsPerSecond float64      `json:"deals_per_second"`
	NodesPerSecond float64      `json:"nodes_per_second"`
	Median         float64      `json:"median_seconds"`
	P99            float64      `json:"p99_seconds"`
	Worst          float64      `json:"worst_seconds"`
	Stages         []Share      `json:"stages"`      // every stage, cheapest first
	Fingerprint    string       `json:"fingerprint"` // the same in any build that times these deals under these rules

	timedOut bool
}

// A Share is the part of a suite that ended in one stage, as fractions of 1. A deal's whole time counts for the stage
// that it ended in.
type Share struct {
	Stage string  `json:"stage"`
	Deals float64 `json:"deal_share"`
	Time  float64 `json:"time_share"`
}

var (
	closed = engine.Rules{Draw: 3}
	faceUp = engine.Rules{Draw: 3, FaceUp: true}

	vegasDraw3 = engine.Rules{Draw: 3, Passes: 3}
	vegasDraw1 = engine.Rules{Draw: 1, Passes: 1}
)

// A plan is a suite that is still to be timed.
type plan struct {
	name  string
	rules engine.Rules
	deals func() ([]engine.Position, error)
}

// These are plain runs, picked without a look at the deals. Each list in suites/ says how it was chosen.
const (
	typicalSeeds = "4000001..4002000"
	vegasSeeds   = "4000001..4000300" // fewer, since a limit on passes makes a deal much slower
)

var plans = []plan{
	{"typical", closed, ranged(typicalSeeds)},
	{"lost", closed, listed("lost-closed")},
	{"hard", closed, listed("hard-closed")},
	{"typical", faceUp, ranged(typicalSeeds)},
	{"lost", faceUp, listed("lost-face-up")},
	{"hard", faceUp, listed("hard-face-up")},
	{"vegas-draw-3", vegasDraw3, ranged(vegasSeeds)},
	{"vegas-draw-1", vegasDraw1, ranged(vegasSeeds)},
}

func ranged(span string) func() ([]engine.Position, error) {
	return func() (deals []engine.Position, err error) {
		seeds, err := numbering.ParseRange(numbering.Default, span)
		for i := range seeds.Len() {
			deals = append(deals, seeds.At(i).Deal())
		}
		return deals, err
	}
}

//go:embed suites/*.txt
var lists embed.FS

func listed(name string) func() ([]engine.Position, error) {
	return func() (deals []engine.Position, err error) {
		list, err := lists.Open("suites/" + name + ".txt")
		if err != nil {
			return nil, err
		}
		defer list.Close()
		for entry, err := range new(notation.Reader).Seeds(list, numbering.Default) {
			if err != nil {
				return nil, err
			}
			deals = append(deals, entry.Seed.Deal())
		}
		return deals, nil
	}
}

func (p plan) measure(ctx context.Context, s *solver.Solver) (Suite, error) {
	deals, err := p.deals()
	if err != nil {
		return Suite{}, err
	}
	t := tally{Suite: Suite{Name: p.name, Rules: p.rules, Fingerprint: fingerprint(p.rules, deals)}}
	for _, deal := range deals {
		result, err := solve(ctx, s, deal, p.rules)
		if err != nil {
			return Suite{}, err
		}
		t.add(result)
	}
	return t.total(), nil
}

// A tally is a suite that is being timed.
type tally struct {
	Suite
	nanos  stats.Spread
	stages [solver.StageSearch + 1]struct{ deals, nanos int64 }
}

func (t *tally) add(r solver.Result) {
	nanos := max(r.Elapsed.Nanoseconds(), 1) // a coarse clock may not have ticked, and rates divide by this
	t.Deals++
	t.Nodes += r.Nodes
	t.nanos.Add(nanos)
	t.stages[r.Stage].deals++
	t.stages[r.Stage].nanos += nanos
	if r.Verdict == solver.Unknown {
		t.Unknown++
		t.timedOut = t.timedOut || r.Reason == solver.OutOfTime
	}
}

func (t *tally) total() Suite {
	seconds := func(nanos int64) float64 { return time.Duration(nanos).Seconds() }
	s := t.Suite
	s.Seconds = seconds(t.nanos.Sum)
	s.DealsPerSecond, s.NodesPerSecond = float64(s.Deals)/s.Seconds, float64(s.Nodes)/s.Seconds
	s.Median, s.P99, s.Worst = seconds(t.nanos.Quantile(0.5)), seconds(t.nanos.Quantile(0.99)), seconds(t.nanos.Max)
	for stage, ended := range t.stages {
		s.Stages = append(s.Stages, Share{
			Stage: solver.Stage(stage).String(),
			Deals: float64(ended.deals) / float64(s.Deals),
			Time:  seconds(ended.nanos) / s.Seconds,
		})
	}
	return s
}
