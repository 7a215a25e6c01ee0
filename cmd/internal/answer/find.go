package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"klondike/bench/batch/sweep"
	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

// Where a search for seeds starts, and how many it finds, unless it is told.
const (
	DefaultFrom  = "1"
	DefaultCount = 10
)

// A FindRequest asks for winnable seeds.
type FindRequest struct {
	From       string // the first seed to try
	Numbering  string
	Rules      engine.Rules
	Count      int
	Difficulty analysis.Difficulty // empty for any
	Limits     solver.Options      // for each deal

	Wins     bool // give each seed a short win, and the simple player's wins
	Shortest bool // prove each seed's par
	Unlisted bool // leave the answer's Seeds empty, so that memory does not grow with Count
}

// A Finding is the seeds that were found.
type Finding struct {
	Numbering  string              `json:"numbering"`
	Rules      engine.Rules        `json:"rules"`
	Difficulty analysis.Difficulty `json:"difficulty,omitempty"`
	Seeds      []string            `json:"seeds"`
	Pars       []seedPar           `json:"pars,omitempty"` // one for each of the Seeds, if they were asked for
	Deals      int                 `json:"deals"`          // that were looked at
	Unknown    int                 `json:"unknown"`

	found, wanted, unproved int
	stopped                 error // the context's, if that ended the search
}

type seedPar struct {
	Moves   int  `json:"moves"`
	Proved  bool `json:"proved"`
	AtLeast int  `json:"at_least"`
}

// Find looks for seeds on every worker, and calls each with them in order as they are found. If the context ends or
// the seeds run out, the answer has a Shortfall, and there is no error.
func Find(ctx context.Context, r FindRequest, each func(Found) error) (Finding, error) {
	if r.Count < 1 {
		return Finding{}, BadInputf("count must be 1 or more, not %d", r.Count)
	}
	first, badSeed := numbering.ParseSeed(r.Numbering, r.From)
	if err := cmp.Or(BadInput(r.Rules.Validate()), BadInput(badSeed), CheckLimits(r.Limits)); err != nil {
		return Finding{}, err
	}
	f := finder{request: r, first: first, each: each}
	f.answer = Finding{Numbering: r.Numbering, Rules: r.Rules, Difficulty: r.Difficulty, Seeds: []string{}, wanted: r.Count}
	err := sweep.Run(ctx, sweep.Job[candidate]{
		Options: r.Limits, DealBytes: 1536, Feed: f.feed, Work: f.examine, Enough: f.enough, Emit: f.count,
	})
	switch {
	case errors.Is(err, errAllFound):
		err = nil
	case errors.Is(err, ctx.Err()) && !errors.Is(err, solver.ErrFault):
		f.answer.stopped, err = err, nil
	}
	return f.answer, err
}

var errAllFound = errors.New("all the seeds are found")

// A finder is one Find under way.
type finder struct {
	request FindRequest
	first   numbering.Seed
	each    func(Found) error
	fitting atomic.Int64 // candidates that fit, in any order; the answer counts them only in turn
	answer  Finding
}

func (f *finder) feed(put func(candidate) error) (err error) {
	for seed, more := f.first, true; more && err == nil && !f.enough(); seed, more = seed.Add(1) {
		err = put(candidate{seed: seed})
	}
	return err
}

// examine gives a candidate one timeout for its solving, rating and shortening together. The wins for its row are
// counted even if that runs out, since every row has them.
func (f *finder) examine(ctx context.Context, s *solver.Solver, c *candidate) error {
	r := &f.request
	timed, release := withDeadline(ctx, r.Limits)
	defer release()
	err := c.judge(timed, s, r)
	if c.fits {
		f.fitting.Add(1) // now, so that no other worker starts on a seed too many during a long proof
		if err = c.shorten(timed, s, r); err == nil && r.Wins {
			c.wins, err = analysis.CountSimpleWins(ctx, c.seed.Deal(), r.Rules)
		}
	}
	if err != nil {
		return fmt.Errorf("seed %v: %w", c.seed, err)
	}
	return ctx.Err()
}

func (f *finder) enough() bool { return f.fitting.Load() >= int64(f.request.Count) }

func (f *finder) count(c *candidate) error {
	a := &f.answer
	if a.Deals++; c.par.Verdict == solver.Unknown {
		a.Unknown++
	}
	if !c.fits {
		return nil
	}
	if !f.request.Unlisted {
		a.Seeds = append(a.Seeds, c.seed.String())
	}
	if f.request.Shortest && !f.request.Unlisted {
		a.Pars = append(a.Pars, seedPar{len(c.par.Moves), c.par.Proved(), c.par.AtLeast})
	}
	if f.request.Shortest && !c.par.Proved() {
		a.unproved++
	}
	a.found++
	if err := f.each(c.found(&f.request)); err != nil || a.found < a.wanted {
		return err
	}
	return errAllFound
}

// Notes is empty, since a request for seeds has no text to remark on.
func (Finding) Notes() []string { return nil }

// Shortfall is nil if as many seeds were found as were asked for, and otherwise says why not. If the context was cancelled,
// it wraps that error.
func (a Finding) Shortfall() error {
	switch {
	case a.found == a.wanted:
		return nil
	case errors.Is(a.stopped, context.DeadlineExceeded):
		return Unmet(fmt.Errorf("time ran out with %d of %d seeds found", a.found, a.wanted))
	case a.stopped != nil:
		return fmt.Errorf("interrupted with %d of %d seeds found: %w", a.found, a.wanted, a.stopped)
	}
	return Unmet(fmt.Errorf("the seeds ran out with %d of %d found", a.found, a.wanted))
}

// StoppedEmpty reports whether the context ended before any seed was found.
func (a Finding) StoppedEmpty() bool { return a.stopped != nil && a.found == 0 }

// Unproved reports whether a limit stopped the proof of any seed's par.
func (a Finding) Unproved() bool { return a.unproved > 0 }

// Text sums the search up, without the seeds.
func (a Finding) Text(words.Style) string {
	kind := strings.TrimSpace(string(a.Difficulty) + " winnable seed")
	text := fmt.Sprintf("Found %s among %d (%s).\nRules: %v\n", words.Count(a.found, kind), a.Deals, a.Numbering, a.Rules)
	if a.Unknown > 0 {
		text += fmt.Sprintf("Passed over %s that a limit left unknown.\n", words.Count(a.Unknown, "deal"))
	}
	if a.Unproved() {
		text += fmt.Sprintf("Par is not proved for %s: a limit stopped the proof, so a win in fewer moves may exist.\n",
			words.Count(a.unproved, "seed"))
	}
	return text
}
