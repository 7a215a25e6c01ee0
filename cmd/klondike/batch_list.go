package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
	"klondike/engine/notation"
	"klondike/engine/numbering"
)

func (c *batchCommand) source(cmd *cobra.Command, args []string) (source batch.Source, done func(), err error) {
	if len(args) == 1 {
		seeds, err := numbering.ParseRange(c.numbering, args[0])
		if err != nil {
			return source, nil, answer.BadInput(err)
		}
		return batch.Range(seeds), func() {}, nil
	}
	path := cmp.Or(c.seeds, c.deals)
	list, err := c.files.Open(cmd.Context(), path)
	if _, rereadable := list.(io.Seeker); err == nil && !rereadable && c.out != "" {
		list, err = spool(list)
	}
	if err != nil {
		return source, nil, err
	}
	if source, err = c.readList(cmd, list, files.Name(path)); err != nil {
		return source, nil, errors.Join(err, list.Close())
	}
	return source, func() { _ = list.Close() }, nil
}

func (c *batchCommand) readList(cmd *cobra.Command, list io.Reader, name string) (source batch.Source, err error) {
	checked := false // a file is read through twice, and its notes are shown once
	r := notation.Reader{Rules: c.rules, Given: givenRules(cmd), Note: func(note string) {
		if !checked {
			cmd.PrintErrln(answer.Note(name, note))
		}
	}}
	if c.seeds != "" {
		source, err = batch.SeedsFrom(cmd.Context(), list, name, c.numbering, r.Seeds(list, c.numbering))
	} else {
		source, err = batch.DealsFrom(cmd.Context(), list, name, r.Deals(list))
	}
	_, checked = list.(io.Seeker)
	return source, err
}

// spool copies a pipe to a temporary file, since a run file must know its whole plan before the first deal.
func spool(pipe io.ReadCloser) (io.ReadCloser, error) {
	defer pipe.Close()
	file, err := os.CreateTemp("", "klondike-list-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // now, in case of a kill; Windows must wait for Close
	_, err = io.Copy(file, pipe)
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("copying the list: %w", err), temporaryFile{file}.Close())
	}
	return temporaryFile{file}, nil
}

type temporaryFile struct{ *os.File }

func (f temporaryFile) Close() error {
	defer os.Remove(f.Name())
	return f.File.Close()
}

// warn points out a plan that is valid, but is unlikely to be what was meant.
func (c *batchCommand) warn(cmd *cobra.Command, plan batch.Plan, solvedNone bool) {
	switch {
	case solvedNone:
		cmd.PrintErrf("Warning: shard %d/%d has no deals.\n", plan.Shard.Index, plan.Shard.Of)
	case c.firstFaceUp != nil:
		where := fmt.Sprintf("the deal at line %d of %s", c.firstFaceUp.Line, files.Name(c.deals))
		cmd.PrintErrln(answer.FaceUpNote(where, c.firstFaceUp.Position))
	}
}
