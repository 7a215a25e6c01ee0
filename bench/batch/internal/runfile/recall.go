package runfile

import (
	"database/sql"
	"time"

	"klondike/solver"
)

// A verdict always stands. An unknown does unless this attempt has another method, or more of whatever ran out.
const stands = `won IS NOT NULL OR attempt IN (
	SELECT attempt FROM attempts WHERE method = :method AND CASE reason
		WHEN 'timeout'   THEN :timeout > 0 AND :timeout <= timeout_seconds
		WHEN 'max-nodes' THEN :nodes > 0 AND :nodes <= max_nodes
		WHEN 'memory'    THEN :memory <= memory_bytes
		ELSE 1
	END)`

// Recall is the stored result for a position, if there is one that this attempt could not improve on. It has no
// moves. Positions must be asked for in rising order.
func (w *Writer) Recall(position int64) (result solver.Result, found bool, err error) {
	past, l := &w.past, &w.limits
	for len(past.rows) > 0 && past.rows[0].position < position {
		past.rows = past.rows[1:]
	}
	if past.mustTurn() {
		err = w.step(func() error {
			return past.turn(w.file, "results", position, stands, sql.Named("method", l.Method.String()),
				sql.Named("timeout", l.Timeout.Seconds()), sql.Named("nodes", l.MaxNodes), sql.Named("memory", l.Memory))
		})
	}
	if err != nil || len(past.rows) == 0 || past.rows[0].position != position {
		return result, false, err
	}
	row := &past.rows[0]
	elapsed := time.Duration(row.Micros) * time.Microsecond
	return solver.Result{Verdict: row.Verdict, Reason: row.reason, Nodes: row.Nodes, Elapsed: elapsed}, true, nil
}
