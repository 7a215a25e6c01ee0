package runfile

import (
	"cmp"
	"strconv"
	"strings"

	"klondike/engine"
	"klondike/engine/notation"
)

// A Key names a deal in any file of its numbering, so that runs can be merged and compared. It is Number if the seed
// fits 64 bits, and otherwise Text: a longer seed, or a whole deal.
type Key struct {
	Number int64
	Text   string
}

// KeyOf is the key of a seed in its canonical spelling.
func KeyOf(seed string) Key {
	if n, err := strconv.ParseInt(seed, 10, 64); err == nil {
		return Key{Number: n}
	}
	return Key{Text: seed}
}

// columnMark starts each column of a board whose columns could be taken for rows. A key's lines are always columns, and
// the format of a run file spells them without the mark.
const columnMark = ": "

// KeyOfDeal is the key of a listed deal: one line if that can hold it, and otherwise a board.
func KeyOfDeal(p *engine.Position) Key {
	text, err := notation.Write(notation.Line, *p, engine.Rules{})
	if err != nil {
		text, _ = notation.Write(notation.Board, *p, engine.Rules{}) // holds any position
	}
	return Key{Text: strings.ReplaceAll(text, "\n"+columnMark, "\n")}
}

// Board is the position of a key that is a board. It is nil for a seed, and for a deal in one line.
func (k Key) Board() *engine.Position {
	if strings.Count(k.Text, "\n") < engine.NumColumns {
		return nil
	}
	lines := strings.Split(k.Text, "\n")
	for i := len(lines) - engine.NumColumns; i < len(lines); i++ {
		lines[i] = columnMark + lines[i]
	}
	p, err := notation.Parse([]byte(strings.Join(lines, "\n")))
	if err != nil {
		return nil
	}
	return &p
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

// Scan reads the seed column.
func (k *Key) Scan(cell any) error {
	switch cell := cell.(type) {
	case int64:
		*k = Key{Number: cell}
	case string:
		*k = Key{Text: cell}
	default:
		return BadInputf("a seed is stored as %T", cell)
	}
	return nil
}

// cell is what the seed column holds.
func (k Key) cell() any {
	if k.Text != "" {
		return k.Text
	}
	return k.Number
}
