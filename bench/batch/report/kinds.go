package report

import (
	"context"

	"klondike/bench/batch/internal/runfile"
	"klondike/engine"
)

// A kind is what runs must share to be merged.
type kind struct {
	rules              engine.Rules
	numbering, measure string
}

// ReadByKind merges the runs that have the same rules, numbering and measure, and has a summary for each such kind, in
// the order of their first files. Its errors are those of Read.
func ReadByKind(ctx context.Context, runs []string) ([]*Summary, error) {
	if len(runs) == 0 {
		return nil, errNoRuns
	}
	var kinds []kind
	paths := map[kind][]string{}
	for _, path := range runs {
		file, err := runfile.Open(ctx, path)
		if err != nil {
			return nil, err
		}
		_ = file.Close() // nothing was written
		k := kind{file.Header.Rules, file.Header.Numbering, file.Header.Measure}
		if paths[k] == nil {
			kinds = append(kinds, k)
		}
		paths[k] = append(paths[k], path)
	}
	summaries := make([]*Summary, len(kinds))
	for i, k := range kinds {
		merged, err := Read(ctx, Request{Runs: paths[k]})
		if err != nil {
			return nil, err
		}
		summaries[i] = &merged.Summary
	}
	return summaries, nil
}
