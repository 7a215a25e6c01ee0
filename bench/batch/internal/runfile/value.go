package runfile

import (
	"database/sql"
	"fmt"

	"klondike/solver"
)

// A Value is what a file keeps of a deal's measure. The true value lies between Best and Bound, either way round.
type Value struct {
	Best, Bound int
	Line        string // the moves that reach Best; a Reader leaves them out
}

// Exact reports whether the best value reached is known to be the true one.
func (v *Value) Exact() bool { return v.Best == v.Bound }

func (v *Value) String() string {
	if v.Exact() {
		return fmt.Sprint(v.Best)
	}
	return fmt.Sprintf("%d to %d", min(v.Best, v.Bound), max(v.Best, v.Bound))
}

// Tighten joins two findings on one deal, either of which may be nil: it takes the better Best with its Line, and the
// closer Bound. It reports false if they cannot both be true.
func Tighten(a, b *Value) (joined *Value, agree bool) {
	if a == nil {
		return b, true
	} else if b == nil {
		return a, true
	}
	low := max(min(a.Best, a.Bound), min(b.Best, b.Bound))
	high := min(max(a.Best, a.Bound), max(b.Best, b.Bound))
	for _, v := range [...]*Value{a, b} { // the worse Best lies outside what is left, whichever way is better
		switch {
		case low > high:
		case v.Best == low:
			return &Value{low, high, v.Line}, true
		case v.Best == high:
			return &Value{high, low, v.Line}, true
		}
	}
	return nil, false
}

// columns is the value, bound and moves of a result.
func (v *Value) columns() []any {
	if v == nil {
		return []any{nil, nil, nil}
	}
	return []any{v.Best, v.Bound, sql.NullString{String: v.Line, Valid: v.Line != ""}}
}

// valueCells are where the columns that a measure adds are scanned.
type valueCells struct {
	best, bound  sql.Null[natural]
	reason, line sql.NullString
}

func (c *valueCells) fields() []any { return []any{&c.best, &c.bound, &c.reason, &c.line} }

func (c *valueCells) fill(row *Row, measure string) error {
	if c.best.Valid != c.bound.Valid {
		return BadInputf("is damaged: a value and its bound must be stored together")
	}
	row.Value, row.reason = nil, solver.Reason(c.reason.String)
	if c.best.Valid && canHaveValue(measure, row.Verdict) {
		row.Value = &Value{int(c.best.V), int(c.bound.V), c.line.String}
	}
	return nil
}

// canHaveValue is false for the difficulty of a deal that is not known to be winnable. Some files hold a number there,
// most often 0, which would pass a lost deal off as a hard one.
func canHaveValue(measure string, verdict solver.Verdict) bool {
	return measure != "difficulty" || verdict == solver.Winnable
}
