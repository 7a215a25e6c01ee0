package runfile

import "database/sql"

// noHigherLimit is true of a result that this attempt would only find again: an attempt with the same method made it,
// and had at least as much of whatever ran out.
const noHigherLimit = `attempt IN (
	SELECT attempt FROM attempts WHERE method = :method AND CASE reason
		WHEN 'timeout'   THEN :timeout > 0 AND :timeout <= timeout_seconds
		WHEN 'max-nodes' THEN :nodes > 0 AND :nodes <= max_nodes
		WHEN 'memory'    THEN :memory <= memory_bytes
		ELSE 1
	END)`

// pastResults reads what earlier attempts found, and whether each row is final.
func (w *Writer) pastResults() *pager {
	p, complete := newPager(w.file, w.header), "won IS NOT NULL"
	if w.header.Measure != "" {
		complete += " AND coalesce(value = bound, reason IS NULL)"
		p.read("coalesce(moves, '')", &p.cells.line)
	}
	p.read("coalesce(reason, '')", (*string)(&p.cells.Reason))
	p.read("iif("+complete+", 1, "+noHigherLimit+")", &p.cells.Final)
	p.args = []any{
		sql.Named("method", w.limits.Method.String()), sql.Named("timeout", w.limits.Timeout.Seconds()),
		sql.Named("nodes", w.limits.MaxNodes), sql.Named("memory", w.limits.Memory),
	}
	return p
}

// Recall is what the file has for a position, without its Key, or else the zero Row. Positions must be asked for in
// rising order.
func (w *Writer) Recall(position int64) (found Row, err error) {
	err = w.unlessFailed(func() error {
		row, err := w.past.seek(position)
		if row != nil && row.rowid == position {
			found = *row
		}
		return err
	})
	return found, err
}
