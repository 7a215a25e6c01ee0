// Package batch solves many deals on every core, and can keep the results in a run file from which it resumes.
//
// A Source lists the deals. Each is looked up in the run file, and is solved or measured unless what is there is final.
// Its Record is then saved, and handed to the caller in the order of the Source. Package sweep runs that loop, and
// package report reads the run files back.
package batch

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"klondike/bench/batch/internal/runfile"
	"klondike/engine"
	"klondike/solver"
)

// ErrBadInput matches the errors that come of a bad Spec, list or run file, as opposed to a failed operation.
var ErrBadInput = runfile.ErrBadInput

// A Spec says which deals to solve, and how.
type Spec struct {
	Source  Source
	Shard   Shard
	Rules   engine.Rules
	Options solver.Options // the limits are for each deal; the workers and the memory are for the whole batch
	Moves   bool           // give each winnable record its moves
	Measure Measure        // optional

	// Out, if set, is the path of a run file. The deals that it already holds are emitted, but not solved again. The
	// exceptions are an unknown verdict or an inexact value, if these Options could do better.
	Out     string
	Version string // of the program, for the run file

	// CaughtUp, if set, is called after each burst of records, on the same goroutine: the time to flush.
	CaughtUp func() error
}

// Size is the number of deals in the shard. It is 0 for a list that can be read only once, and so cannot be counted.
func (s *Spec) Size() int64 { return s.header().ShardSize() }

func (s *Spec) header() runfile.Header {
	shard := s.Shard.orWhole()
	h := runfile.Header{Rules: s.Rules, Deals: s.Source.deals, Shard: shard.Index, Shards: shard.Of, Measure: s.Measure.Name}
	if s.Measure.Player != nil {
		h.Player = runfile.Player(s.Measure.Player())
	}
	return h
}

func (s *Spec) validate() error {
	switch {
	case s.Source.walk == nil:
		return errors.New("the batch has no source of deals")
	case (s.Measure.Name == "") != (s.Measure.Take == nil):
		return errors.New("a measure needs both a Name and a Take")
	case s.Options.Workers < 0:
		return fmt.Errorf("workers must not be negative, as %d is", s.Options.Workers)
	case s.Out != "" && s.Source.deals.Name == "":
		return errors.New("a run file needs a list that can be read twice")
	}
	return errors.Join(s.Rules.Validate(), s.Shard.orWhole().validate())
}

// A Shard is every Of-th deal of a Source, starting from the one at Index. The zero Shard is all of the deals.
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

func (s Shard) orWhole() Shard { return cmp.Or(s, Shard{Of: 1}) }
