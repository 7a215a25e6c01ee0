// Package report merges run files into totals, and compares two runs deal by deal. It reads each file
// once, in memory that does not grow with the number of deals, and keeps only a few files open.
package report

import (
	"cmp"
	"context"

	"klondike/bench/batch"
	"klondike/bench/batch/internal/runfile"
	"klondike/bench/stats"
	"klondike/engine"
	"klondike/solver"
)

// A Request names the files of a report.
type Request struct {
	Runs    []string // runs or shards, all under one set of rules and with one measure
	Against []string // optional: other such runs, to compare with

	// Measures are those that the files may name. The values of any other are summed up as bare numbers.
	Measures []batch.Measure

	// Each, if set, is called with every deal of Runs in order: its seed, or the deal itself if it has none.
	Each func(name string, verdict solver.Verdict) error
}

// A Report is what the files hold.
type Report struct {
	Summary
	Against *Summary // nil unless it was asked for

	// These are of the deals that are in both summaries.
	Paired      stats.Paired      // by how each deal counts in their Wins
	Differences stats.Differences // between their values, if both have a measure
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
	err := cmp.Or(first.inspect(request.Runs, request.Measures), second.inspect(request.Against, request.Measures))
	if err != nil {
		return nil, err
	}
	if len(request.Against) > 0 {
		report.Against = second.Summary
		if err := checkComparable(first, second); err != nil {
			return nil, err
		}
	}
	defer first.files.Close()
	defer second.files.Close()
	if err := cmp.Or(first.open(ctx), second.open(ctx)); err != nil {
		return nil, err
	}
	if err := report.walk(ctx, first, second); err != nil {
		return nil, err
	}
	if report.Against != nil && report.Paired.Deals() == 0 {
		return nil, runfile.BadInputf("the runs to compare have no deal in common")
	}
	first.finish()
	second.finish()
	return report, nil
}

// ReadByKind takes runs that need not belong together. It has a summary for each kind of run among them, in the order
// of their first files. A kind is a set of rules, a numbering and a measure.
func ReadByKind(ctx context.Context, paths []string, measures []batch.Measure) (summaries []*Summary, _ error) {
	if len(paths) == 0 {
		return nil, errNoRuns
	}
	type kind struct {
		rules              engine.Rules
		numbering, measure string
	}
	kinds := map[string]kind{}
	for _, path := range paths {
		run, err := runfile.Inspect(path)
		if err != nil {
			return nil, err
		}
		kinds[path] = kind{run.Rules, run.Deals.Numbering, run.Measure}
	}
	for _, alike := range groupBy(paths, func(path string) kind { return kinds[path] }) {
		merged, err := Read(ctx, Request{Runs: alike, Measures: measures})
		if err != nil {
			return nil, err
		}
		summaries = append(summaries, &merged.Summary)
	}
	return summaries, nil
}

// groupBy gathers the items that have the same key. The groups are in the order of their first items.
func groupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	indexes := map[K]int{}
	for _, item := range items {
		i, known := indexes[key(item)]
		if !known {
			i, groups = len(groups), append(groups, nil)
			indexes[key(item)] = i
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}
