package runfile

import (
	"database/sql"
	"fmt"
	"math"
	"strings"
	"time"

	"klondike/bench/stats"
)

const rowsPerPage = 512

// A pager reads the results table a page at a time. No query stays open, since its lock would hold up every save.
type pager struct {
	file      *file
	pageSize  int
	lastRowid int64

	columns []string
	targets []any // where each column is scanned to: a field of cells
	args    []any // the parameters that the columns use
	cells   struct {
		Row
		micros      countCell
		best, bound sql.Null[countCell]
		line        string
	}

	page, unread []Row
	isLastPage   bool
}

// newPager reads the columns that every caller needs. Each further one costs time, so it must be asked for with read.
func newPager(f *file, h Header) *pager {
	p := &pager{file: f, pageSize: rowsPerPage, lastRowid: math.MaxInt64}
	p.read("rowid", (*countCell)(&p.cells.rowid))
	p.read("won", (*wonCell)(&p.cells.Verdict))
	p.read("nodes", (*countCell)(&p.cells.Nodes))
	p.read("micros", &p.cells.micros)
	if h.Measure != "" {
		p.read("value", &p.cells.best)
		p.read("bound", &p.cells.bound)
	}
	return p
}

func (p *pager) read(column string, target any) {
	p.columns, p.targets = append(p.columns, column), append(p.targets, target)
}

// seek is the first row from a rowid on, or nil if there is none. Rowids must be asked for in rising order.
func (p *pager) seek(rowid int64) (row *Row, err error) {
	for len(p.unread) > 0 && p.unread[0].rowid < rowid {
		p.unread = p.unread[1:]
	}
	if len(p.unread) == 0 && !p.isLastPage {
		err = p.loadPage(rowid)
	}
	if err != nil || len(p.unread) == 0 {
		return nil, err
	}
	return &p.unread[0], nil
}

func (p *pager) loadPage(rowid int64) error {
	query := fmt.Sprintf("SELECT %s FROM results WHERE rowid BETWEEN %d AND %d ORDER BY rowid LIMIT %d",
		strings.Join(p.columns, ", "), rowid, p.lastRowid, p.pageSize)
	rows, err := p.file.conn.QueryContext(forever, query, p.args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	p.page = p.page[:0]
	for c := &p.cells; rows.Next(); {
		if err := rows.Scan(p.targets...); err != nil {
			return err
		}
		row := c.Row
		row.Elapsed = time.Duration(c.micros) * time.Microsecond
		if c.best.Valid != c.bound.Valid {
			return BadInputf("is damaged: a value and its bound must be stored together")
		} else if c.best.Valid {
			row.Value = &Value{stats.Bounded{Best: int(c.best.V), Bound: int(c.bound.V)}, c.line}
		}
		p.page = append(p.page, row)
	}
	p.unread, p.isLastPage = p.page, len(p.page) < p.pageSize
	return rows.Err()
}
