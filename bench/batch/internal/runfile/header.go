package runfile

import (
	"cmp"
	"fmt"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"

	"klondike/engine"
)

const applicationID = 0x4b4c4f4e // "KLON"

// A file keeps the format that it was born with, so none is ever migrated.
const (
	verdictFormat = 1 // schema.sql
	measureFormat = 2 // schema.sql and measure.sql
)

// A Kind is the way in which the deals of a run were given.
type Kind string

// The kinds: a range of seeds, a list of seeds and a list of deals.
const (
	Range Kind = "range"
	Seeds Kind = "seeds"
	Deals Kind = "deals"
)

// A Selection identifies the deals of a run, before they are split into shards.
type Selection struct {
	Numbering string // empty for Deals
	Kind      Kind
	Name      string // FROM..TO, or the SHA-256 of a list's entries
	Size      int64
}

func (s Selection) String() string {
	switch s.Kind {
	case Range:
		return fmt.Sprintf("%s seeds %s", s.Numbering, s.Name)
	case Seeds:
		return fmt.Sprintf("a list of %d %s seeds (digest %.8s)", s.Size, s.Numbering, s.Name)
	}
	return fmt.Sprintf("a list of %d deals (digest %.8s)", s.Size, s.Name)
}

// A Header says which run a file holds. It is the one row of the run table.
type Header struct {
	Rules         engine.Rules
	Deals         Selection
	Shard, Shards int64
	Measure       string // empty for verdicts alone
	Player        Player // of a measure that is played
}

// MeasureName is the measure as the user names it.
func (h Header) MeasureName() string { return cmp.Or(h.Measure, "verdict") }

// ShardSize is the number of deals in the file, once it is complete.
func (h Header) ShardSize() int64 {
	if h.Shard >= h.Deals.Size {
		return 0
	}
	return (h.Deals.Size-h.Shard-1)/h.Shards + 1
}

func (h Header) format() int64 {
	if h.Measure == "" {
		return verdictFormat
	}
	return measureFormat
}

// columns names those that both formats have, and points to their fields. The pointers serve both to scan and to
// insert, since database/sql follows them.
func (h *Header) columns() (names string, fields []any) {
	columns := []string{"numbering", "source", "plan", "size", "shard", "shards"}
	fields = []any{&h.Deals.Numbering, &h.Deals.Kind, &h.Deals.Name, &h.Deals.Size, &h.Shard, &h.Shards}
	for _, rule := range engine.RuleNames() {
		columns, fields = append(columns, string(rule)), append(fields, h.Rules.Field(rule).Addr().Interface())
	}
	return strings.Join(columns, ", "), fields
}

func (f *file) readHeader() (h Header, err error) {
	var application, format int64
	err = f.scan("SELECT * FROM pragma_application_id, pragma_user_version", &application, &format)
	switch {
	case err != nil:
		return h, err
	case application != applicationID:
		return h, errNotARun
	case format > measureFormat:
		return h, BadInputf("has format %d, and this version of klondike reads up to %d: use a newer one", format, measureFormat)
	}
	columns, fields := h.columns()
	if err := f.scan("SELECT "+columns+" FROM run", fields...); err != nil {
		return h, err
	}
	if format == measureFormat {
		err = f.scan("SELECT measure FROM run", &h.Measure)
		if err != nil && resultCode(err) != sqlite3.SQLITE_ERROR { // a missing column is damage, and is named below
			return h, err
		}
		if h.Player, err = f.readPlayer(); err != nil {
			return h, err
		}
	}
	if h.Rules.Validate() != nil || h.Deals.Size < 0 || h.Shard < 0 || h.Shard >= h.Shards || h.format() < format {
		return h, BadInputf("is damaged: its run table describes no run")
	}
	return h, nil
}

// mustBe does not compare the players, since anyone may read the games of another.
func (h Header) mustBe(wanted Header) error {
	switch {
	case h.Rules != wanted.Rules:
		return BadInputf("holds a run under other rules: (%v), not (%v)", h.Rules, wanted.Rules)
	case h.Measure != wanted.Measure:
		return BadInputf("holds a run with another measure: %s, not %s", h.MeasureName(), wanted.MeasureName())
	case h.Deals != wanted.Deals:
		return BadInputf("holds other deals: %v, not %v", h.Deals, wanted.Deals)
	case h.Shard != wanted.Shard || h.Shards != wanted.Shards:
		return BadInputf("holds shard %d/%d of these deals, not %d/%d", h.Shard, h.Shards, wanted.Shard, wanted.Shards)
	}
	return nil
}
