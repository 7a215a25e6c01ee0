package runfile

import (
	"cmp"
	"fmt"

	"klondike/engine"
)

// A Source is the kind of a plan.
type Source string

// The sources.
const (
	Range Source = "range"
	Seeds Source = "seeds"
	Deals Source = "deals"
)

// A Plan identifies the deals of a run, before they are split into shards.
type Plan struct {
	Numbering string // empty for Deals
	Source    Source
	Name      string // FROM..TO, or the SHA-256 of a list's entries
	Size      int64
}

func (p Plan) String() string {
	switch p.Source {
	case Range:
		return fmt.Sprintf("%s seeds %s", p.Numbering, p.Name)
	case Seeds:
		return fmt.Sprintf("a list of %d %s seeds (digest %.8s)", p.Size, p.Numbering, p.Name)
	}
	return fmt.Sprintf("a list of %d deals (digest %.8s)", p.Size, p.Name)
}

// A Header says which run a file holds.
type Header struct {
	Rules engine.Rules
	Plan
	Shard, Shards int64
	Measure       string // empty for verdicts alone
}

// MeasureName is the measure as the user names it.
func (h Header) MeasureName() string { return cmp.Or(h.Measure, "verdict") }

func (h Header) format() int64 {
	if h.Measure == "" {
		return verdictFormat
	}
	return measureFormat
}

const headerColumns = "draw, passes, face_up, worry_back, numbering, source, plan, size, shard, shards"

// fields serves both to scan and to insert, since database/sql follows pointers.
func (h *Header) fields() []any {
	r := &h.Rules
	return []any{&r.Draw, &r.Passes, &r.FaceUp, &r.WorryBack, &h.Numbering, &h.Source, &h.Name, &h.Size, &h.Shard, &h.Shards}
}

// Share is the number of deals in the shard.
func (h Header) Share() int64 {
	if h.Shard >= h.Size {
		return 0
	}
	return (h.Size-h.Shard-1)/h.Shards + 1
}

func (h Header) mustBe(wanted Header) error {
	switch {
	case h.Rules != wanted.Rules:
		return BadInputf("holds a run under other rules: (%v), not (%v)", h.Rules, wanted.Rules)
	case h.Measure != wanted.Measure:
		return BadInputf("holds a run with another measure: %s, not %s", h.MeasureName(), wanted.MeasureName())
	case h.Plan != wanted.Plan:
		return BadInputf("holds another plan: %v, not %v", h.Plan, wanted.Plan)
	case h != wanted:
		return BadInputf("holds shard %d/%d of this plan, not %d/%d", h.Shard, h.Shards, wanted.Shard, wanted.Shards)
	}
	return nil
}
