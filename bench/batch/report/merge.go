package report

import (
	"cmp"
	"container/heap"
	"context"
	"fmt"
	"slices"

	"klondike/bench/batch"
	"klondike/bench/batch/internal/runfile"
	"klondike/solver"
)

// A merger reads several files as one run, in the order of their keys, and sums it up on the way.
type merger struct {
	*Summary
	each     func(string, solver.Verdict) error
	runs     []runfile.Run
	files    runfile.Group
	unread   queue
	coverage coverage

	taken  finding      // all that the files say of the last deal taken
	record batch.Record // the same, as the Summary counted it
}

// A finding is what a file says of one deal.
type finding struct {
	runfile.Row
	run *runfile.Run
}

// inspect reads the headers of the files, and fails unless they can be merged. There may be none.
func (m *merger) inspect(paths []string, measures []batch.Measure) error {
	for _, path := range paths {
		run, err := runfile.Inspect(path)
		m.runs = append(m.runs, run)
		if err := cmp.Or(err, checkAlike("merge", m.runs[0], run), m.checkPlayer(run)); err != nil {
			return err
		}
		m.Rules, m.Numbering, m.Measure.Name = run.Rules, run.Deals.Numbering, run.Measure
	}
	if i := slices.IndexFunc(measures, func(known batch.Measure) bool { return known.Name == m.Measure.Name }); i >= 0 {
		m.Measure = measures[i]
	}
	return m.coverage.expect(m.runs)
}

// checkPlayer sets the first run of each player beside the runs before it. Any later one would get the same answer.
func (m *merger) checkPlayer(run runfile.Run) error {
	earlier := m.runs[:len(m.runs)-1]
	if slices.ContainsFunc(earlier, func(other runfile.Run) bool { return other.Player == run.Player }) {
		return nil
	}
	if i := slices.IndexFunc(earlier, func(other runfile.Run) bool { return !run.CountsWith(other.Header) }); i >= 0 {
		return errTwoPlayers(&earlier[i], &run)
	}
	return nil
}

func errTwoPlayers(a, b *runfile.Run) error {
	return runfile.BadInputf("cannot merge %s and %s, since the versions that made them play otherwise; "+
		"to compare them, put --against before each file of the second", a.Path, b.Path)
}

func checkAlike(verb string, a, b runfile.Run) error {
	switch {
	case a.Rules != b.Rules:
		return runfile.BadInputf("cannot merge runs under different rules: %s has (%v) and %s has (%v); "+
			"to compare them, put --against before each file of the second", a.Path, a.Rules, b.Path, b.Rules)
	case a.Deals.Numbering != b.Deals.Numbering:
		return runfile.BadInputf("cannot mix numberings: %s holds %v, and %s holds %v", a.Path, a.Deals, b.Path, b.Deals)
	case a.Measure != b.Measure:
		return runfile.BadInputf("cannot %s runs with different measures: %s has %s and %s has %s",
			verb, a.Path, a.MeasureName(), b.Path, b.MeasureName())
	}
	return nil
}

func (m *merger) open(ctx context.Context) error {
	err := m.files.Open(ctx, m.runs)
	for _, file := range m.files.Readers {
		if file.Row != nil {
			heap.Push(&m.unread, file)
		}
	}
	return err
}

func (m *merger) more() bool { return len(m.unread) > 0 }

// key is that of the next deal.
func (m *merger) key() runfile.Key { return m.unread[0].Row.Key }

// take counts the next deal once, by the first verdict that any file has for it, and the tightest value of them all.
func (m *merger) take() error {
	err := m.pop(&m.taken)
	for err == nil && m.more() && m.key() == m.taken.Key {
		m.Repeats++
		var repeat finding
		err = cmp.Or(m.pop(&repeat), m.taken.join(&repeat, m.Measure))
	}
	if err != nil {
		return err
	}
	m.record = batch.Record{Entry: batch.Entry{Position: m.taken.Key.Board()}, Result: m.taken.Result}
	if v := m.taken.Value; v != nil {
		m.record.Value = &batch.Value{Best: v.Best, Bound: v.Bound}
	}
	m.Add(&m.record)
	m.coverage.pass(m.taken.Key)
	if last := len(m.Trail) - 1; last < 0 || m.Deals()*100 > m.Trail[last].Deals()*101 {
		m.Trail = append(m.Trail, m.Wins)
	}
	if m.each == nil {
		return nil
	}
	return m.each(m.taken.Key.String(), m.taken.Verdict)
}

// pop takes the row with the lowest key out of the files.
func (m *merger) pop(into *finding) error {
	file := m.unread[0]
	*into = finding{*file.Row, &file.Run}
	if !m.Measure.Applies(into.Verdict) {
		into.Value = nil
	}
	err := file.Next()
	if file.Row != nil {
		heap.Fix(&m.unread, 0)
	} else {
		heap.Pop(&m.unread)
	}
	return err
}

// join adds what another file says of the same deal.
func (f *finding) join(repeat *finding, m batch.Measure) error {
	if err := checkAgreement(f, repeat); err != nil {
		return err
	}
	value, agree := runfile.Tighten(f.Value, repeat.Value)
	switch {
	case agree:
	case m.ProvesLosses: // either proof will do
		value = f.Value
	case f.run.Player != repeat.run.Player:
		return errTwoPlayers(f.run, repeat.run)
	default:
		return fmt.Errorf("the files contradict each other: %v has the value %v in %s, but %v in %s",
			f.Key, repeat.Value, repeat.run.Path, f.Value, f.run.Path)
	}
	if f.Verdict == solver.Unknown {
		*f = *repeat
	}
	f.Value = value
	return nil
}

// checkAgreement fails if a deal is lost under rules that allow every move of its win in another file.
func checkAgreement(a, b *finding) error {
	if b.Verdict == solver.Winnable {
		a, b = b, a
	}
	if a.Verdict == solver.Winnable && b.Verdict == solver.Unwinnable && b.run.Rules.Allows(a.run.Rules) {
		return fmt.Errorf("the files contradict each other: %v is winnable in %s but unwinnable in %s",
			a.Key, a.run.Path, b.run.Path)
	}
	return nil
}

func (m *merger) finish() {
	m.Trail = slices.Compact(append(m.Trail, m.Wins))
	m.Missing = m.coverage.missing(m.files.Readers)
}

// A queue is a heap of files, by the key of their current row.
type queue []*runfile.Reader

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].Row.Key.Compare(q[j].Row.Key) < 0 }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(file any)     { *q = append(*q, file.(*runfile.Reader)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
