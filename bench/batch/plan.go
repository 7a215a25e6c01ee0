// Package batch solves many deals on every core, and can keep the results in a run file from which it resumes.
package batch

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"klondike/bench/batch/internal/runfile"
	"klondike/engine"
	"klondike/solver"
)

// ErrBadInput matches the errors that come of a bad plan, list or run file, as opposed to a failed operation.
var ErrBadInput = runfile.ErrBadInput

// A Plan says which deals to solve, and how.
type Plan struct {
	Source  Source
	Shard   Shard
	Rules   engine.Rules
	Options solver.Options // the limits are for each deal; the workers and the memory are for the whole batch
	Moves   bool           // give each winnable record its moves
	Measure Measure        // optional

	// Out, if set, is the path of a run file. The deals that it already holds are emitted but not solved again,
	// except unknown ones that the Options could now decide, and winnable ones if Moves is set. Those wins are found
	// again whatever the Options' method, timeout and node limit. If memory is too short for one, its record is
	// Recalled, and is winnable with no moves. An inexact value is tried again as an unknown is, and can only improve.
	Out     string
	Version string // of the program, for the run file

	// CaughtUp, if set, is called after each burst of records, on the same goroutine: the time to flush.
	CaughtUp func() error
}

// A Record is the result for one deal.
type Record struct {
	Entry
	solver.Result
	Recalled bool   // it came from the run file
	Value    *Value // of the plan's Measure; nil if there is none
}

// Size is the number of deals in the plan's shard. It is not known for a list that can be read only once.
func (p *Plan) Size() (deals int64, known bool) { return p.header().Share(), p.Source.plan.Name != "" }

func (p *Plan) header() runfile.Header {
	shard := p.Shard.orWhole()
	return runfile.Header{Rules: p.Rules, Plan: p.Source.plan, Shard: shard.Index, Shards: shard.Of, Measure: p.Measure.Name}
}

func (p *Plan) validate() error {
	if err := errors.Join(p.Rules.Validate(), p.Shard.orWhole().validate()); err != nil {
		return runfile.BadInputf("%w", err)
	}
	_, known := p.Size()
	switch {
	case p.Source.walk == nil:
		return runfile.BadInputf("the plan has no source of deals")
	case (p.Measure.Name == "") != (p.Measure.Take == nil):
		return runfile.BadInputf("a measure needs both a Name and a Take")
	case p.Options.Workers < 0:
		return runfile.BadInputf("workers must not be negative, as %d is", p.Options.Workers)
	case p.Out != "" && !known:
		return runfile.BadInputf("a run file needs a list that can be read twice")
	}
	return nil
}

// A Shard is every Of-th deal of a plan, starting from the one at Index. The zero Shard is the whole plan.
type Shard struct{ Index, Of int64 }

// ParseShard reads I/N.
func ParseShard(text string) (Shard, error) {
	index, of, _ := strings.Cut(text, "/")
	i, errI := strconv.ParseInt(strings.TrimSpace(index), 10, 32)
	n, errN := strconv.ParseInt(strings.TrimSpace(of), 10, 32)
	if errI != nil || errN != nil {
		return Shard{}, fmt.Errorf("%.40q is not a shard: write I/N, such as 0/4", text)
	}
	return Shard{i, n}, Shard{i, n}.validate()
}

func (s Shard) validate() error {
	if s.Index < 0 || s.Index >= s.Of {
		return fmt.Errorf("there is no shard %d/%d: shards count from 0, so I must be less than N", s.Index, s.Of)
	}
	return nil
}

func (s Shard) orWhole() Shard {
	if s == (Shard{}) {
		return Shard{Of: 1}
	}
	return s
}
