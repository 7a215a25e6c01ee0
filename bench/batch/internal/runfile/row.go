package runfile

import (
	"cmp"
	"slices"
	"strconv"

	"klondike/solver"
)

// A Key names a deal in any file of its numbering. It is Number if the seed fits 64 bits, and otherwise Text: a
// longer seed, or a whole deal.
type Key struct {
	Number int64
	Text   string
}

// KeyOf is the key of a seed or a deal in its canonical spelling.
func KeyOf(name string) Key {
	if n, err := strconv.ParseInt(name, 10, 64); err == nil {
		return Key{Number: n}
	}
	return Key{Text: name}
}

func (k Key) String() string {
	if k.Text != "" {
		return k.Text
	}
	return strconv.FormatInt(k.Number, 10)
}

// Compare puts shorter text first, so that the seeds of any range are in order. keyOrder says the same in SQL.
func (k Key) Compare(other Key) int {
	if k.Text == other.Text {
		return cmp.Compare(k.Number, other.Number)
	}
	return cmp.Or(cmp.Compare(len(k.Text), len(other.Text)), cmp.Compare(k.Text, other.Text))
}

const keyOrder = "iif(typeof(seed) = 'text', length(seed), 0), seed"

// Scan implements sql.Scanner.
func (k *Key) Scan(value any) error {
	switch value := value.(type) {
	case int64:
		*k = Key{Number: value}
	case string:
		*k = Key{Text: value}
	default:
		return BadInputf("a seed is stored as %T", value)
	}
	return nil
}

func (k Key) column() any {
	if k.Text != "" {
		return k.Text
	}
	return k.Number
}

// A Row is what a file keeps of one deal.
type Row struct {
	Key           Key
	Verdict       solver.Verdict
	Nodes, Micros int64
	Value         *Value // nil if there is none
	reason        solver.Reason
	position      int64
}

const rowColumns = "rowid, seed, coalesce(won, reason, ''), nodes, micros"

func (r *Row) fields() []any {
	return []any{(*natural)(&r.position), &r.Key, (*outcome)(r), (*natural)(&r.Nodes), (*natural)(&r.Micros)}
}

// wonColumn is a verdict as it is stored. SQLite keeps 1, 0 and NULL in no bytes at all.
var wonColumn = [...]any{solver.Unknown: nil, solver.Winnable: int64(1), solver.Unwinnable: int64(0)}

// An outcome scans the won column, or the reason in place of its NULL.
type outcome Row

func (o *outcome) Scan(value any) error {
	if reason, ok := value.(string); ok {
		o.Verdict, o.reason = solver.Unknown, solver.Reason(reason)
		return nil
	}
	verdict := slices.Index(wonColumn[:], value)
	if verdict < 0 {
		return BadInputf("won must be 1, 0 or NULL, not %v", value)
	}
	o.Verdict, o.reason = solver.Verdict(verdict), ""
	return nil
}

// A natural scans a count.
type natural int64

func (n *natural) Scan(value any) error {
	count, ok := value.(int64)
	if !ok || count < 0 {
		return BadInputf("%v is not a count", value)
	}
	*n = natural(count)
	return nil
}
