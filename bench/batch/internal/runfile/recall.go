package runfile

import (
	"database/sql"
	"time"

	"klondike/solver"
)

const rowsPerPage = 4096

// past walks through the results of earlier attempts, a page at a time, so that no query is open during a save.
type past struct {
	page     []pastRow
	lastPage bool
}

type pastRow struct {
	position int64
	Outcome
	reason solver.Reason
}

// An unknown stands unless this attempt has another method, or more of whatever ran out.
const selectStanding = `
	SELECT position, coalesce(reason, ''), ` + outcomeColumns + `
	FROM results
	WHERE position >= :from AND (won IS NOT NULL OR attempt IN (
		SELECT attempt FROM attempts WHERE method = :method AND CASE reason
			WHEN 'timeout'   THEN :timeout > 0 AND :timeout <= timeout_seconds
			WHEN 'max-nodes' THEN :nodes > 0 AND :nodes <= max_nodes
			WHEN 'memory'    THEN :memory <= memory_bytes
			ELSE 1
		END))
	ORDER BY position LIMIT :rows`

// Recall is the stored result for a position, if there is one that this attempt could not improve on. It has no
// moves. Positions must be asked for in rising order.
func (w *Writer) Recall(position int64) (result solver.Result, found bool, err error) {
	p := &w.past
	for len(p.page) > 0 && p.page[0].position < position {
		p.page = p.page[1:]
	}
	if len(p.page) == 0 && !p.lastPage {
		err = w.step(func() error { return w.turnPage(position) })
	}
	if err != nil || len(p.page) == 0 || p.page[0].position != position {
		return result, false, err
	}
	row := &p.page[0]
	elapsed := time.Duration(row.Micros) * time.Microsecond
	return solver.Result{Verdict: row.Verdict, Reason: row.reason, Nodes: row.Nodes, Elapsed: elapsed}, true, nil
}

func (w *Writer) turnPage(from int64) error {
	rows, err := w.conn.QueryContext(forever, selectStanding,
		sql.Named("from", from), sql.Named("rows", rowsPerPage), sql.Named("method", w.limits.Method.String()),
		sql.Named("timeout", w.limits.Timeout.Seconds()), sql.Named("nodes", w.limits.MaxNodes),
		sql.Named("memory", w.limits.Memory))
	if err != nil {
		return err
	}
	defer rows.Close()
	var row pastRow
	fields := append([]any{&row.position, (*string)(&row.reason)}, row.fields()...)
	page := make([]pastRow, 0, rowsPerPage)
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		page = append(page, row)
	}
	w.past = past{page, len(page) < rowsPerPage}
	return rows.Err()
}
