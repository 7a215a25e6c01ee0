package runfile

import (
	"cmp"
	"slices"

	"klondike/bench/stats"
	"klondike/solver"
)

// A Row is what a file keeps of one deal.
type Row struct {
	Key           Key
	solver.Result        // a file keeps neither its moves nor its stage
	Value         *Value // nil if there is none
	Final         bool   // set by Recall if this attempt could not improve on the row

	rowid int64
}

// A Value is what a file keeps of a deal's measure.
type Value struct {
	stats.Bounded
	Line string // the moves that reach Best; a Reader leaves them out
}

// Tighten joins two findings on one deal, either of which may be nil. It takes the better Best with its Line, and the
// closer Bound: a win in 99 moves with a bound of 90, and one in 105 with a bound of 95, give 99 and 95. It reports
// false if they cannot both be true.
func Tighten(a, b *Value) (joined *Value, agree bool) {
	if a == nil || b == nil {
		return cmp.Or(a, b), true
	}
	low, high := max(a.Low(), b.Low()), min(a.High(), b.High())
	if low > high {
		return nil, false
	}
	// The better Best is at one end of the range that is left, so there is no need to know which way is better.
	for _, v := range [...]*Value{a, b} {
		switch v.Best {
		case low:
			return &Value{stats.Bounded{Best: low, Bound: high}, v.Line}, true
		case high:
			return &Value{stats.Bounded{Best: high, Bound: low}, v.Line}, true
		}
	}
	return nil, false
}

// wonCells are the verdicts as the won column holds them. SQLite keeps 1, 0 and NULL in no bytes at all.
var wonCells = [...]any{solver.Unknown: nil, solver.Winnable: int64(1), solver.Unwinnable: int64(0)}

// A wonCell scans the won column.
type wonCell solver.Verdict

func (w *wonCell) Scan(cell any) error {
	verdict := slices.Index(wonCells[:], cell)
	if verdict < 0 {
		return BadInputf("won must be 1, 0 or NULL, not %v", cell)
	}
	*w = wonCell(verdict)
	return nil
}

// A countCell scans a number that cannot be negative.
type countCell int64

func (c *countCell) Scan(cell any) error {
	count, ok := cell.(int64)
	if !ok || count < 0 {
		return BadInputf("%v is not a count", cell)
	}
	*c = countCell(count)
	return nil
}
