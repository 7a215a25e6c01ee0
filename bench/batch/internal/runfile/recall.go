package runfile

import (
	"database/sql"
	"time"

	"klondike/solver"
)

// A verdict stands, with its value if that is exact. Anything less does unless this attempt has another method, or
// more of whatever ran out.
const (
	verdictStands = "won IS NOT NULL OR " + noBetter
	valueStands   = "won IS NOT NULL AND value IS bound OR " + noBetter

	noBetter = `attempt IN (
		SELECT attempt FROM attempts WHERE method = :method AND CASE reason
			WHEN 'timeout'   THEN :timeout > 0 AND :timeout <= timeout_seconds
			WHEN 'max-nodes' THEN :nodes > 0 AND :nodes <= max_nodes
			WHEN 'memory'    THEN :memory <= memory_bytes
			ELSE 1
		END)`
)

// A Stored is what earlier attempts found for one deal. The zero value is nothing.
type Stored struct {
	solver.Result        // has no moves
	Value         *Value // nil if there is none
	Stands        bool   // this attempt could not improve on it
}

// Recall is what the file has for a position. Without a measure, a result that does not stand says nothing, and is
// left out. Positions must be asked for in rising order.
func (w *Writer) Recall(position int64) (Stored, error) {
	stands := verdictStands
	if w.measured {
		stands = valueStands
	}
	row, err := w.seek(&w.standing, position, stands)
	found := Stored{Stands: row != nil}
	if err == nil && row == nil && w.measured {
		row, err = w.seek(&w.improvable, position, "NOT ("+valueStands+")")
	}
	if row != nil {
		elapsed := time.Duration(row.Micros) * time.Microsecond
		found.Result = solver.Result{Verdict: row.Verdict, Reason: row.reason, Nodes: row.Nodes, Elapsed: elapsed}
		found.Value = row.Value
	}
	return found, err
}

// seek is the row at a position, or nil if there is none that meets the condition.
func (w *Writer) seek(past *pager, position int64, condition string) (row *Row, err error) {
	for len(past.rows) > 0 && past.rows[0].position < position {
		past.rows = past.rows[1:]
	}
	if l := &w.limits; past.mustTurn() {
		err = w.step(func() error {
			return past.turn(w.file, "results", position, condition, sql.Named("method", l.Method.String()),
				sql.Named("timeout", l.Timeout.Seconds()), sql.Named("nodes", l.MaxNodes), sql.Named("memory", l.Memory))
		})
	}
	if err != nil || len(past.rows) == 0 || past.rows[0].position != position {
		return nil, err
	}
	return &past.rows[0], nil
}
