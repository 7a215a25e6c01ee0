package main

import (
	"bufio"
	"io"
	"os"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/totals"
	"klondike/cmd/klondike/internal/files"
)

// A rowFile is an output with a line for each deal.
type rowFile struct {
	*files.Output
	buffer   *bufio.Writer
	format   func(io.Writer, batch.Record) error
	replaces bool
	rows     int64
}

type rowFiles []*rowFile

// createRowFiles returns those that it made even if it fails, for the caller to discard.
func (c *batchCommand) createRowFiles() (created rowFiles, err error) {
	c.files.Protect(c.out)
	runIsNew := !exists(c.out)
	rows := totals.Rows{Rules: c.rules, Measure: c.measure, ListedDeals: c.deals != ""}
	for _, wanted := range []struct {
		path, header string
		format       func(io.Writer, batch.Record) error
	}{{c.csv, rows.CSVHeader(), rows.WriteCSV}, {c.jsonl, "", rows.WriteJSON}} {
		if wanted.path == "" {
			continue
		}
		f := &rowFile{format: wanted.format, replaces: exists(wanted.path) && !files.IsStream(wanted.path)}
		if f.Output, err = c.files.Create(wanted.path); err != nil {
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
		if !f.replaces && f.rows > 0 {
			_ = rowFiles{f}.commit() // the batch's own error is the one to report
		}
	}
}

func (all rowFiles) discard() {
	for _, f := range all {
		f.Discard()
	}
}
