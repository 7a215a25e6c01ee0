package totals

import (
	"fmt"
	"io"
	"strconv"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
)

// CSVHeader names the columns of WriteCSVRow.
const CSVHeader = "seed,verdict,nodes,micros,reason\n"

// WriteCSVRow needs no quoting: a seed is written in its canonical form, never as the user typed it.
func WriteCSVRow(w io.Writer, r batch.Record) error {
	seed := strconv.FormatInt(r.Line, 10)
	if r.Position == nil {
		seed = r.Seed.String()
	}
	_, err := fmt.Fprintf(w, "%s,%v,%d,%d,%s\n", seed, r.Verdict, r.Nodes, r.Elapsed.Microseconds(), r.Reason)
	return err
}

// JSONRow is the object of solve for one deal of a batch.
func JSONRow(r batch.Record, rules engine.Rules) answer.Solution {
	if r.Position == nil {
		return answer.SeedRow(r.Seed, rules, r.Result)
	}
	return answer.ListedRow(r.Line, *r.Position, rules, r.Result)
}
