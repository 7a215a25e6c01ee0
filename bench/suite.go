package bench

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"fmt"
	"time"

	"github.com/cespare/xxhash/v2"

	"klondike/bench/stats"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
)

// A Suite is the timing of one fixed list of deals on one worker. Its times are those of Solve alone.
type Suite struct {
	Name           string       `json:"name"` // as in suiteSpecs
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
)

// A suiteSpec says which deals a suite has.
type suiteSpec struct {
	name  string
	rules engine.Rules
	seeds string // FROM..TO, or a list in suites/, which says how it was chosen
}

// The ranges were picked without a look at the deals. A limit on passes makes a deal much slower, so those have fewer.
var suiteSpecs = []suiteSpec{
	{"typical", closed, "4000001..4002000"},
	{"lost", closed, "lost-closed.txt"},
	{"hard", closed, "hard-closed.txt"},
	{"typical", faceUp, "4000001..4002000"},
	{"lost", faceUp, "lost-face-up.txt"},
	{"hard", faceUp, "hard-face-up.txt"},
	{"vegas-draw-3", engine.Rules{Draw: 3, Passes: 3}, "4000001..4000300"},
	{"vegas-draw-1", engine.Rules{Draw: 1, Passes: 1}, "4000001..4000300"},
	{"four-passes", engine.Rules{Draw: 3, Passes: 4}, "4000001..4000300"},
	{"six-passes", engine.Rules{Draw: 3, Passes: 6}, "4000001..4000300"},
}

//go:embed suites/*.txt
var lists embed.FS

func (spec suiteSpec) deals() (deals []engine.Position, _ error) {
	list, err := lists.ReadFile("suites/" + spec.seeds)
	if err != nil { // no list has that name, so it is a range
		seeds, err := numbering.ParseRange(numbering.Default, spec.seeds)
		for i := range seeds.Len() {
			deals = append(deals, seeds.At(i).Deal())
		}
		return deals, err
	}
	for entry, err := range new(notation.Reader).Seeds(bytes.NewReader(list), numbering.Default) {
		if err != nil {
			return nil, err
		}
		deals = append(deals, entry.Seed.Deal())
	}
	return deals, nil
}

func (spec suiteSpec) time(ctx context.Context, s *solver.Solver) (Suite, error) {
	deals, err := spec.deals()
	if err != nil {
		return Suite{}, err
	}
	t := tally{Suite: Suite{Name: spec.name, Rules: spec.rules, Fingerprint: fingerprint(spec.rules, deals)}}
	for _, deal := range deals {
		result, err := s.Solve(ctx, deal, spec.rules)
		if err := cmp.Or(err, ctx.Err()); err != nil { // a deal that was cut short is no measurement
			return Suite{}, err
		}
		t.add(result)
	}
	return t.total(), nil
}

// fingerprint identifies the work of a suite: its rules, and its fresh deals in order. It hashes the cards and not
// the seeds, so a change to a numbering shows too. Users keep these in files, so the text that is hashed must never
// change: a new rule will have to be left out wherever it has its default.
func fingerprint(r engine.Rules, deals []engine.Position) string {
	hash := xxhash.New()
	var rules []any
	for _, name := range engine.RuleNames() {
		rules = append(rules, r.Field(name))
	}
	fmt.Fprintln(hash, rules...)
	for _, deal := range deals {
		for _, column := range deal.Columns {
			fmt.Fprintf(hash, "%v", column.Cards())
		}
		fmt.Fprintf(hash, "%v\n", deal.Stock.Cards())
	}
	return fmt.Sprintf("%016x", hash.Sum64())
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
