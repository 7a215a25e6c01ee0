package totals

import (
	"fmt"
	"io"
	"strconv"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
)

// CSVHeader names the columns of WriteCSVRow. A listed deal has its line number for a seed, and again in a last column,
// by which notation.Seeds knows to refuse the table.
func CSVHeader(listedDeals bool) string {
	if listedDeals {
		return "seed,verdict,nodes,micros,reason,line\n"
	}
	return "seed,verdict,nodes,micros,reason\n"
}

// WriteCSVRow needs no quoting: a seed is written in its canonical form, never as the user typed it.
func WriteCSVRow(w io.Writer, r batch.Record) error {
	seed := strconv.FormatInt(r.Line, 10)
	line := "," + seed
	if r.Position == nil {
		seed, line = r.Seed.String(), ""
	}
	_, err := fmt.Fprintf(w, "%s,%v,%d,%d,%s%s\n", seed, r.Verdict, r.Nodes, r.Elapsed.Microseconds(), r.Reason, line)
	return err
}

// JSONRow is the object of solve for one deal of a batch.
func JSONRow(r batch.Record, rules engine.Rules) answer.Solution {
	if r.Position == nil {
		return answer.SeedRow(r.Seed, rules, r.Result)
	}
	return answer.ListedRow(r.Line, *r.Position, rules, r.Result)
}
