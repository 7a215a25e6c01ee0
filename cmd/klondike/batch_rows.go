package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"

	"klondike/bench/batch"
	"klondike/cmd/klondike/internal/files"
)

// A rowFile is an output with a line for each deal.
type rowFile struct {
	*files.Output
	buffer *bufio.Writer
	format func(io.Writer, batch.Record) error
	isNew  bool
	rows   int64
}

type rowFiles []*rowFile

const csvHeader = "seed,verdict,nodes,micros,reason\n"

// writeCSVRow needs no quoting: a seed is written in its canonical form, never as the user typed it.
func writeCSVRow(w io.Writer, r batch.Record) error {
	seed := strconv.FormatInt(r.Line, 10)
	if r.Position == nil {
		seed = r.Seed.String()
	}
	_, err := fmt.Fprintf(w, "%s,%v,%d,%d,%s\n", seed, r.Verdict, r.Nodes, r.Elapsed.Microseconds(), r.Reason)
	return err
}

func (c *batchCommand) writeJSONRow(w io.Writer, r batch.Record) error {
	var seed string
	if r.Position == nil {
		seed = r.Seed.String()
	}
	game := newGameJSON(c.ruleFlags, seed, r.Deal())
	game.Line = r.Line
	return writeJSON(w, newResultJSON(game, r.Result))
}

// createRowFiles returns those that it made even if it fails, for the caller to discard.
func (c *batchCommand) createRowFiles() (created rowFiles, err error) {
	c.files.Protect(c.out)
	runIsNew := !exists(c.out)
	for _, wanted := range []struct {
		path, header string
		format       func(io.Writer, batch.Record) error
	}{{c.csv, csvHeader, writeCSVRow}, {c.jsonl, "", c.writeJSONRow}} {
		if wanted.path == "" {
			continue
		}
		f := &rowFile{format: wanted.format, isNew: !exists(wanted.path)}
		if f.Output, err = c.files.Create(wanted.path); err != nil {
			return created, err
		}
		f.buffer = bufio.NewWriterSize(f.Output, 1<<16)
		_, _ = f.buffer.WriteString(wanted.header) // it fits, so it cannot fail
		created = append(created, f)
		if runIsNew && exists(c.out) {
			return created, badInputf("%s cannot hold both the run and its rows; choose another path", wanted.path)
		}
	}
	return created, nil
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
		f.rows++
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
		if f.isNew && f.rows > 0 {
			_ = rowFiles{f}.commit() // the batch's own error is the one to report
		}
	}
}

func (all rowFiles) discard() {
	for _, f := range all {
		f.Discard()
	}
}
