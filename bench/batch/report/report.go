// Package report merges run files into totals, and compares two runs deal by deal. It reads each file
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
	Against []string // optional: the same, under the rules to compare with; play may also be compared with verdicts

	// Each, if set, is called with every deal of Runs in order: its seed, or the deal itself if it has none.
	Each func(name string, verdict solver.Verdict) error
}

// A Report is what the files hold.
type Report struct {
	Summary
	Against *Summary // nil unless it was asked for

	// These are of the deals that Summary and Against share.
	Paired      stats.Paired      // by the Wins of each
	Differences stats.Differences // between their values, if both have a measure
}

// PlayMeasure names the measure whose value is the cards that a player got up, so that 52 is a game won.
const PlayMeasure = "play"

// A Summary describes the merged runs under one set of rules.
type Summary struct {
	Rules     engine.Rules // that were asked for
	Numbering string       // empty if the deals came from a list of deals
	Totals
	Trail   []stats.Tally // the Wins as they grew, at steps of about 1%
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

// Wins is the player's games in a run of play, with those that a limit cut short as unknown. In any other run it is the
// verdicts.
func (s *Summary) Wins() stats.Tally {
	if s.Measure != PlayMeasure {
		return s.Tally
	}
	won, finished := s.Values.Histogram[engine.DeckSize], s.Values.Count()-s.Values.Inexact
	return stats.Tally{Winnable: won, Unwinnable: finished - won, Unknown: s.Deals() - finished}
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
		if err := checkComparable(first.files[0], second.files[0]); err != nil {
			return nil, err
		}
	}
	if err := report.pair(ctx, first, second); err != nil {
		return nil, err
	}
	if report.Against != nil && report.Paired.Deals() == 0 {
		return nil, runfile.BadInputf("the runs to compare have no deal in common")
	}
	first.finish()
	second.finish()
	return report, nil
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
