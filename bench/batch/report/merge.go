package report

import (
	"cmp"
	"container/heap"
	"context"
	"fmt"

	"klondike/bench/batch/internal/runfile"
	"klondike/solver"
)

// maxOpenFiles is how many of a merger's files are read in place. The rest are copied to its spool one at a time,
// since each open file costs a descriptor or two and SQLite's memory.
const maxOpenFiles = 8

// A merger reads several files as one run, in the order of their keys, and sums it up on the way.
type merger struct {
	*Summary
	each     func(string, solver.Verdict) error
	files    []*runfile.Reader
	spool    runfile.Spool
	unread   queue
	coverage coverage
}

// A finding is what one file says of one deal.
type finding struct {
	runfile.Row
	file *runfile.Reader
}

func (m *merger) open(ctx context.Context, paths []string) error {
	for _, path := range paths {
		file, err := runfile.Open(ctx, path)
		if err != nil {
			return err
		}
		m.files = append(m.files, file)
		first := m.files[0]
		m.Rules, m.Numbering, m.Measure = first.Header.Rules, first.Header.Numbering, first.Header.Measure
		if file.Header.Rules != m.Rules {
			return runfile.BadInputf("cannot merge runs under different rules: %s has (%v) and %s has (%v); "+
				"to compare them, put --against before each file of the second", first.Path(), m.Rules, path, file.Header.Rules)
		}
		if err := cmp.Or(sameNumbering(first, file), sameMeasure("merge", first, file)); err != nil {
			return err
		}
		if len(m.files) > maxOpenFiles {
			if err := m.spool.Take(ctx, file); err != nil {
				return err
			}
		}
		more, err := file.Next()
		if err != nil {
			return err
		}
		if more {
			heap.Push(&m.unread, file)
		}
	}
	return m.coverage.expect(m.files)
}

func sameNumbering(a, b *runfile.Reader) error {
	if a.Header.Numbering == b.Header.Numbering {
		return nil
	}
	return runfile.BadInputf("cannot mix numberings: %s holds %v, and %s holds %v",
		a.Path(), a.Header.Plan, b.Path(), b.Header.Plan)
}

func sameMeasure(verb string, a, b *runfile.Reader) error {
	if a.Header.Measure == b.Header.Measure {
		return nil
	}
	return runfile.BadInputf("cannot %s runs with different measures: %s has %s and %s has %s",
		verb, a.Path(), a.Header.MeasureName(), b.Path(), b.Header.MeasureName())
}

func (m *merger) close() {
	for _, file := range m.files {
		_ = file.Close() // nothing was written
	}
	_ = m.spool.Close()
}

func (m *merger) more() bool { return len(m.unread) > 0 }

// key is that of the next deal.
func (m *merger) key() runfile.Key { return m.unread[0].Key }

// take counts the next deal once, by the first verdict that any file has for it, and the tightest value of them all.
func (m *merger) take() (finding, error) {
	best, err := m.pop()
	for err == nil && m.more() && m.key() == best.Key {
		var repeat finding
		if repeat, err = m.pop(); err == nil {
			best, err = join(best, repeat)
		}
		m.Repeats++
	}
	if err != nil {
		return best, err
	}
	m.Add(best.Verdict, best.Nodes, best.Micros)
	if best.Value != nil {
		m.Values.Add(best.Value.Best, best.Value.Bound)
	} else if m.Measure != "" && best.Verdict == solver.Unknown {
		m.Values.Undecided++
	}
	if p, isBoard := best.Key.Board(); isBoard && p.FaceUpUnasked(m.Rules) {
		m.FaceUpUnasked++
	}
	m.coverage.pass(best.Key)
	if last := len(m.Trail) - 1; last < 0 || m.Deals()*100 > m.Trail[last].Deals()*101 {
		m.Trail = append(m.Trail, m.Wins())
	}
	if m.each != nil {
		err = m.each(best.Key.String(), best.Verdict)
	}
	return best, err
}

// join is all that two findings on one deal say.
func join(first, repeat finding) (finding, error) {
	if err := checkAgreement(first, repeat); err != nil {
		return first, err
	}
	value, agree := runfile.Tighten(first.Value, repeat.Value)
	if !agree {
		return first, fmt.Errorf("the files contradict each other: %v has the value %v in %s, but %v in %s",
			first.Key, repeat.Value, repeat.file.Path(), first.Value, first.file.Path())
	}
	if first.Verdict == solver.Unknown {
		first = repeat
	}
	first.Value = value
	return first, nil
}

func (m *merger) pop() (finding, error) {
	file := m.unread[0]
	found := finding{file.Row, file}
	more, err := file.Next()
	if more {
		heap.Fix(&m.unread, 0)
	} else {
		heap.Pop(&m.unread)
	}
	return found, err
}

func (m *merger) finish() {
	if last := len(m.Trail) - 1; last >= 0 && m.Trail[last] != m.Wins() {
		m.Trail = append(m.Trail, m.Wins())
	}
	m.Missing = m.coverage.missing(m.files)
}

// A queue is a heap of files, by the key of their current row.
type queue []*runfile.Reader

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].Key.Compare(q[j].Key) < 0 }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(file any)     { *q = append(*q, file.(*runfile.Reader)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
