package totals

import (
	"fmt"
	"io"
	"strconv"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/engine"
)

// Rows is the form of a batch's line for each deal.
type Rows struct {
	Rules       engine.Rules
	Measure     *Measure
	ListedDeals bool
}

// CSVHeader names the columns of WriteCSV. A listed deal has its line number for a seed, and again in a column of its
// own, by which notation.Reader.Seeds knows to refuse the table.
func (rows Rows) CSVHeader() string {
	header := "seed,verdict,nodes,micros,reason"
	if rows.ListedDeals {
		header += ",line"
	}
	if rows.Measure.Name != "" {
		header += ",value,exact"
	}
	return header + "\n"
}

// WriteCSV needs no quoting: a seed is written in its canonical form, never as the user typed it.
func (rows Rows) WriteCSV(w io.Writer, r batch.Record) error {
	seed := strconv.FormatInt(r.Line, 10)
	rest := "," + seed
	if r.Position == nil {
		seed, rest = r.Seed.String(), ""
	}
	if rows.Measure.Name != "" {
		var value string
		if r.Value != nil {
			value = strconv.Itoa(r.Value.Best)
		}
		rest += "," + value + "," + strconv.FormatBool(r.Exact())
	}
	_, err := fmt.Fprintf(w, "%s,%v,%d,%d,%s%s\n", seed, r.Verdict, r.Nodes, r.Elapsed.Microseconds(), r.Reason, rest)
	return err
}

// WriteJSON writes the object of solve, with the keys of the measure.
func (rows Rows) WriteJSON(w io.Writer, r batch.Record) error {
	var solution answer.Solution
	if r.Position == nil {
		solution = answer.SeedRow(r.Seed, rows.Rules, r.Result)
	} else {
		solution = answer.ListedRow(r.Line, *r.Position, rows.Rules, r.Result)
	}
	if rows.Measure.Name == "" {
		return answer.WriteJSON(w, solution)
	}
	return answer.WriteJSON(w, rows.Measure.row(solution, r))
}
