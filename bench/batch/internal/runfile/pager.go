package runfile

import (
	"database/sql"
	"fmt"
)

const rowsPerPage = 512

// A pager reads results a page at a time. No query stays open, since its lock would hold up every save.
type pager struct {
	measure   string // the file's; if it is empty, the file lacks the columns of a measure
	withLines bool

	rows     []Row // what is left of the page
	buffer   []Row
	lastPage bool
}

func (p *pager) mustTurn() bool { return len(p.rows) == 0 && !p.lastPage }

func (p *pager) columns() string {
	switch {
	case p.measure == "":
		return rowColumns
	case p.withLines:
		return rowColumns + ", value, bound, reason, moves"
	}
	return rowColumns + ", value, bound, reason, NULL"
}

// turn reads the next rows of a table that meet the condition, from a rowid on.
func (p *pager) turn(f *file, table string, from int64, condition string, args ...any) error {
	query := fmt.Sprintf("SELECT %s FROM %s WHERE rowid >= :from AND (%s) ORDER BY rowid LIMIT %d",
		p.columns(), table, condition, rowsPerPage)
	rows, err := f.conn.QueryContext(forever, query, append(args, sql.Named("from", from))...)
	if err != nil {
		return err
	}
	defer rows.Close()
	var row Row
	var value valueCells
	fields := row.fields()
	if p.measure != "" {
		fields = append(fields, value.fields()...)
	}
	p.buffer = p.buffer[:0]
	for rows.Next() {
		err = rows.Scan(fields...)
		if err == nil && p.measure != "" {
			err = value.fill(&row, p.measure)
		}
		if err != nil {
			return err
		}
		p.buffer = append(p.buffer, row)
	}
	p.rows, p.lastPage = p.buffer, len(p.buffer) < rowsPerPage
	return rows.Err()
}
