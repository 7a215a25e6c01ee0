package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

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
	Count      int                 `json:"count"`
	Difficulty analysis.Difficulty `json:"difficulty"` // empty for any
	Shortest   bool                `json:"shortest"`   // prove each seed's par
	Fair       bool                `json:"fair"`       // only deals that the fair player wins

	WholeRows bool // give each seed's row a short win, and the simple player's wins
	Unlisted  bool // leave the answer's Seeds empty, so that memory does not grow with Count
}

// A Finding is the seeds that were found.
type Finding struct {
	Numbering  string              `json:"numbering"`
	Rules      engine.Rules        `json:"rules"`
	Difficulty analysis.Difficulty `json:"difficulty,omitempty"`
	Fair       bool                `json:"fair,omitempty"`
	Seeds      []string            `json:"seeds"`
	Pars       []seedPar           `json:"pars,omitempty"` // one for each of the Seeds, if they were asked for
	Deals      int                 `json:"deals"`          // that were looked at
	Unknown    int                 `json:"unknown"`

	found, wanted, unproved int
	stopped                 error // the context's, if that ended the search
}

type seedPar struct {
	Moves int `json:"moves"`
	parJSON
}

// Find looks for seeds on every worker, from the question's own seed on. Its limits are for each deal. It calls each with
// the seeds' rows, in order. If the context ends or the seeds run out, the answer has a Shortfall, and there is no error.
func Find(ctx context.Context, q Question, r FindRequest, each func(Rated) error) (Finding, error) {
	if r.Count < 1 {
		return Finding{}, BadInputf("count must be 1 or more, not %d", r.Count)
	}
	first, badSeed := numbering.ParseSeed(q.Numbering, q.Seed)
	if err := cmp.Or(BadInput(q.Rules.Validate()), BadInput(badSeed), CheckLimits(q.Limits)); err != nil {
		return Finding{}, err
	}
	f := finder{Question: q, FindRequest: r, first: first}
	a := Finding{Numbering: q.Numbering, Rules: q.Rules, Difficulty: r.Difficulty, Fair: r.Fair, Seeds: []string{}, wanted: r.Count}
	err := sweep.Run(ctx, sweep.Job[candidate]{
		Options: q.Limits, DealBytes: candidateBytes, Feed: f.feed, Work: f.examine, Enough: f.enough,
		Emit: func(c *candidate) error { return a.add(c, r, each) },
	})
	switch {
	case errors.Is(err, errAllFound):
		err = nil
	case errors.Is(err, ctx.Err()) && !errors.Is(err, solver.ErrFault):
		a.stopped, err = err, nil
	}
	return a, err
}

var errAllFound = errors.New("all the seeds are found")

// add counts the next candidate, in the order of the seeds.
func (a *Finding) add(c *candidate, r FindRequest, each func(Rated) error) error {
	a.Deals++
	if c.par.Verdict == solver.Unknown {
		a.Unknown++
	}
	if !c.fits {
		return nil
	}
	a.found++
	row := SeedRow(c.seed, a.Rules, c.par.Result)
	if r.Shortest {
		row = row.WithPar(c.par)
	}
	if row.Undecided() {
		a.unproved++
	}
	if !r.Unlisted {
		a.Seeds = append(a.Seeds, *row.Seed)
		if r.Shortest {
			a.Pars = append(a.Pars, seedPar{len(row.Moves), *row.Shortest})
		}
	}
	if err := each(row.Rated(c.wins)); err != nil || a.found < a.wanted {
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
		return unmetf("time ran out with %d of %d seeds found", a.found, a.wanted)
	case a.stopped != nil:
		return fmt.Errorf("interrupted with %d of %d seeds found: %w", a.found, a.wanted, a.stopped)
	}
	return unmetf("the seeds ran out with %d of %d found", a.found, a.wanted)
}

// StoppedEmpty reports whether the context ended before any seed was found.
func (a Finding) StoppedEmpty() bool { return a.stopped != nil && a.found == 0 }

// Unproved reports whether a limit stopped the proof of any seed's par.
func (a Finding) Unproved() bool { return a.unproved > 0 }

// Text sums the search up, without the seeds.
func (a Finding) Text(words.Style) string {
	kind := strings.TrimSpace(string(a.Difficulty) + " winnable seed")
	found := words.Count(a.found, kind)
	if a.Fair {
		found += " that our player wins without peeking,"
	}
	text := fmt.Sprintf("Found %s among %d (%s).\nRules: %v\n", found, a.Deals, a.Numbering, a.Rules)
	if a.Unknown > 0 {
		text += fmt.Sprintf("Passed over %s that a limit left unknown.\n", words.Count(a.Unknown, "deal"))
	}
	if a.Unproved() {
		text += fmt.Sprintf("Par is not proved for %s: a limit stopped the proof, so a win in fewer moves may exist.\n",
			words.Count(a.unproved, "seed"))
	}
	return text
}
