package runfile

import (
	"cmp"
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

// An Outcome is what a file keeps of a solver.Result, but for the reason.
type Outcome struct {
	Verdict       solver.Verdict
	Nodes, Micros int64
}

// The cast and the bounds keep a file that was edited by hand from yielding nonsense.
const outcomeColumns = "won, max(CAST(nodes AS INTEGER), 0), max(CAST(micros AS INTEGER), 0)"

func (o *Outcome) fields() []any { return []any{(*won)(&o.Verdict), &o.Nodes, &o.Micros} }

// A won is a verdict as it is stored. SQLite keeps 1, 0 and NULL in no bytes at all.
type won solver.Verdict

var wonColumn = [...]any{solver.Unknown: nil, solver.Winnable: int64(1), solver.Unwinnable: int64(0)}

func (w *won) Scan(value any) error {
	for verdict, stored := range wonColumn {
		if value == stored {
			*w = won(verdict)
			return nil
		}
	}
	return BadInputf("won must be 1, 0 or NULL, not %v", value)
}
