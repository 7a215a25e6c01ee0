package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
)

// A rowFile is an output with a line for each deal.
type rowFile struct {
	*files.Output
	buffer   *bufio.Writer
	format   func(io.Writer, batch.Record) error
	replaces bool // an older file
	hasRows  bool
}

type rowFiles []*rowFile

// createRowFiles returns those that it made even if it fails, for the caller to discard.
func (c *batchCommand) createRowFiles() (created rowFiles, err error) {
	c.files.Protect(c.out)
	runIsNew := !exists(c.out)
	for _, wanted := range []struct {
		path, header string
		format       func(io.Writer, batch.Record) error
	}{{c.csv, c.csvHeader(), c.writeCSV}, {c.jsonl, "", c.writeJSON}} {
		if wanted.path == "" {
			continue
		}
		f := &rowFile{format: wanted.format, replaces: exists(wanted.path) && !files.IsStream(wanted.path)}
		f.Output, err = c.files.Create(wanted.path)
		if err != nil {
			return created, err
		}
		f.buffer = bufio.NewWriterSize(f.Output, 1<<16)
		_, _ = f.buffer.WriteString(wanted.header) // it fits, so it cannot fail
		created = append(created, f)
		if runIsNew && exists(c.out) {
			return created, answer.BadInputf("%s cannot hold both the run and its rows; choose another path", wanted.path)
		}
	}
	return created, nil
}

// csvHeader names the columns. A listed deal has its line number for a seed, and again in a column of its own, by which
// --seeds knows to refuse the file.
func (c *batchCommand) csvHeader() string {
	header := "seed,verdict,nodes,micros,reason"
	if c.deals != "" {
		header += ",line"
	}
	if c.measure.Name != "" {
		header += ",value,exact"
	}
	return header + "\n"
}

// writeCSV needs no quoting: a seed is written in its canonical form, never as the user typed it.
func (c *batchCommand) writeCSV(w io.Writer, r batch.Record) error {
	seed := strconv.FormatInt(r.Line, 10)
	rest := "," + seed
	if r.Position == nil {
		seed, rest = r.Seed.String(), ""
	}
	if c.measure.Name != "" {
		var value string
		if r.Value != nil {
			value = strconv.Itoa(r.Value.Best)
		}
		rest += "," + value + "," + strconv.FormatBool(r.Exact())
	}
	_, err := fmt.Fprintf(w, "%s,%v,%d,%d,%s%s\n", seed, r.Verdict, r.Nodes, r.Elapsed.Microseconds(), r.Reason, rest)
	return err
}

// writeJSON writes the object of solve, with the keys of the measure.
func (c *batchCommand) writeJSON(w io.Writer, r batch.Record) error {
	var solution answer.Solution
	if r.Position == nil {
		solution = answer.SeedRow(r.Seed, c.rules, r.Result)
	} else {
		solution = answer.ListedRow(r.Line, *r.Position, c.rules, r.Result)
	}
	if c.measure.Row == nil {
		return answer.WriteJSON(w, solution)
	}
	return answer.WriteJSON(w, c.measure.Row(solution, r))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (all rowFiles) each(do func(*rowFile) error) error {
	for _, f := range all {
		if err := do(f); err != nil {
			return err
		}
	}
	return nil
}

func (all rowFiles) write(r batch.Record) error {
	return all.each(func(f *rowFile) error {
		f.hasRows = true
		return f.format(f.buffer, r)
	})
}

func (all rowFiles) flush() error {
	return all.each(func(f *rowFile) error { return f.buffer.Flush() })
}

func (all rowFiles) commit() error {
	if err := all.flush(); err != nil {
		return err
	}
	return all.each((*rowFile).Commit)
}

// salvage keeps the rows of a batch that failed, wherever they are whole and replace no older file.
func (all rowFiles) salvage() {
	for _, f := range all {
		if !f.replaces && f.hasRows {
			_ = rowFiles{f}.commit() // the batch's own error is the one to report
		}
	}
}

func (all rowFiles) discard() {
	for _, f := range all {
		f.Discard()
	}
}
