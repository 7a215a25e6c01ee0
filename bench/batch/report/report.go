// Package report merges run files into totals, and compares two sets of rules deal by deal. It reads each file
// once, in memory that does not grow with the number of deals, and keeps only a few files open.
package report

import (
	"cmp"
	"context"
	"fmt"

	"klondike/bench/batch/internal/runfile"
	"klondike/bench/stats"
	"klondike/engine"
	"klondike/solver"
)

// A Request names the files of a report.
type Request struct {
	Runs    []string // runs or shards, all under one set of rules and with one measure
	Against []string // optional: the same, under the rules to compare with

	// Each, if set, is called with every deal of Runs in order: its seed, or the deal itself if it has none.
	Each func(name string, verdict solver.Verdict) error
}

// A Report is what the files hold.
type Report struct {
	Summary
	Against *Summary     // nil unless it was asked for
	Paired  stats.Paired // the deals that Summary and Against share
}

// A Summary describes the merged runs under one set of rules.
type Summary struct {
	Rules     engine.Rules // that were asked for
	Numbering string       // empty if the deals came from a list of deals
	Totals
	Trail   []stats.Tally // the tally as it grew, at steps of about 1%
	Repeats int64         // results that were set aside because their deal was already counted
	Missing Missing

	FaceUpUnasked int64 // listed deals that were played face up, though Rules says closed

	Measure string       // its name; empty for verdicts alone
	Values  stats.Values // of the measure
}

// Played is the rules that the deals were played under. If only some were face up unasked, it is those of the rest.
func (s *Summary) Played() engine.Rules {
	rules := s.Rules
	rules.FaceUp = rules.FaceUp || s.FaceUpUnasked > 0 && s.FaceUpUnasked == s.Deals()
	return rules
}

// Totals are the verdicts and the effort of some deals.
type Totals struct {
	stats.Tally
	Nodes, Micros stats.Spread
}

// Add counts a deal.
func (t *Totals) Add(verdict solver.Verdict, nodes, micros int64) {
	count(&t.Tally, verdict)
	t.Nodes.Add(nodes)
	t.Micros.Add(micros)
}

func count(t *stats.Tally, verdict solver.Verdict) {
	*pick(verdict, &t.Winnable, &t.Unwinnable, &t.Unknown)++
}

func pick[T any](verdict solver.Verdict, winnable, unwinnable, unknown T) T {
	return [...]T{solver.Winnable: winnable, solver.Unwinnable: unwinnable, solver.Unknown: unknown}[verdict]
}

var errNoRuns = runfile.BadInputf("a report needs a run file")

// Read makes the report. It fails if the files contradict each other. Files that cannot be read or do not belong
// together give an error that matches batch.ErrBadInput.
func Read(ctx context.Context, request Request) (*Report, error) {
	if len(request.Runs) == 0 {
		return nil, errNoRuns
	}
	report := new(Report)
	first, second := &merger{Summary: &report.Summary, each: request.Each}, &merger{Summary: new(Summary)}
	defer first.close()
	defer second.close()
	if err := cmp.Or(first.open(ctx, request.Runs), second.open(ctx, request.Against)); err != nil {
		return nil, err
	}
	if len(request.Against) > 0 {
		report.Against = second.Summary
		a, b := first.files[0], second.files[0]
		if err := cmp.Or(sameNumbering(a, b), sameMeasure("compare", a, b)); err != nil {
			return nil, err
		}
	}
	if err := pair(ctx, first, second, &report.Paired); err != nil {
		return nil, err
	}
	if report.Against != nil && report.Paired.Deals() == 0 {
		return nil, runfile.BadInputf("the runs to compare have no deal in common")
	}
	first.finish()
	second.finish()
	return report, nil
}

// pair walks through both sides in step, to their ends.
func pair(ctx context.Context, first, second *merger, p *stats.Paired) error {
	for first.more() || second.more() {
		err := ctx.Err()
		switch {
		case err != nil:
		case !second.more() || first.more() && first.key().Compare(second.key()) < 0:
			_, err = first.take()
		case !first.more() || first.key() != second.key():
			_, err = second.take()
		default:
			err = takePair(first, second, p)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func takePair(first, second *merger, p *stats.Paired) error {
	a, errA := first.take()
	b, errB := second.take()
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	count(pick(a.Verdict, &p.Winnable, &p.Unwinnable, &p.Unknown), b.Verdict)
	return checkAgreement(a, b)
}

// checkAgreement fails if a deal is lost under rules that allow every move of its win in another file.
func checkAgreement(a, b finding) error {
	if b.Verdict == solver.Winnable {
		a, b = b, a
	}
	if a.Verdict == solver.Winnable && b.Verdict == solver.Unwinnable && allows(b.file.Header.Rules, a.file.Header.Rules) {
		return fmt.Errorf("the files contradict each other: %v is winnable in %s but unwinnable in %s",
			a.Key, a.file.Path(), b.file.Path())
	}
	return nil
}

func allows(loose, strict engine.Rules) bool {
	return loose.Draw == strict.Draw &&
		(loose.FaceUp || !strict.FaceUp) &&
		(loose.WorryBack || !strict.WorryBack) &&
		(loose.Passes == 0 || 0 < strict.Passes && strict.Passes <= loose.Passes)
}
