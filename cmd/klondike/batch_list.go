package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/cmd/klondike/internal/files"
	"klondike/engine/numbering"
)

func (c *batchCommand) source(ctx context.Context, args []string) (source batch.Source, done func(), err error) {
	if len(args) == 1 {
		seeds, err := numbering.ParseRange(c.numbering, args[0])
		if err != nil {
			return source, nil, answer.BadInput(err)
		}
		return batch.Range(seeds), func() {}, nil
	}
	path := cmp.Or(c.seeds, c.deals)
	list, err := c.files.Open(ctx, path)
	if _, rereadable := list.(io.Seeker); err == nil && !rereadable && c.out != "" {
		list, err = spool(list)
	}
	if err != nil {
		return source, nil, err
	}
	if c.seeds != "" {
		source, err = batch.Seeds(ctx, list, files.Name(path), c.numbering)
	} else {
		source, err = batch.Deals(ctx, list, files.Name(path))
	}
	if err != nil {
		return source, nil, errors.Join(err, list.Close())
	}
	return source, func() { _ = list.Close() }, nil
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

// inspect remembers what warn needs to know of a deal.
func (c *batchCommand) inspect(r batch.Record) {
	if c.faceUpLine == 0 && r.Position != nil && answer.FaceUpUnasked(r.Position, c.rules) {
		c.faceUpLine = r.Line
	}
}

// warn points out a list that is valid, but is unlikely to be what was meant.
func (c *batchCommand) warn(cmd *cobra.Command, plan batch.Plan, solvedNone bool) {
	list := files.Name(cmp.Or(c.seeds, c.deals))
	switch {
	case solvedNone && plan.Shard.Of > 1:
		cmd.PrintErrf("Warning: shard %d/%d has no deals.\n", plan.Shard.Index, plan.Shard.Of)
	case solvedNone:
		cmd.PrintErrf("Warning: %s lists no deals.\n", words.OneLine(list))
	case c.faceUpLine > 0:
		cmd.PrintErrln(answer.FaceUpNote(fmt.Sprintf("the deal at line %d of %s", c.faceUpLine, list)))
	}
}
