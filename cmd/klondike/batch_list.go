package main

import (
	"cmp"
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

// source leaves any list open, for closeList.
func (c *batchCommand) source(cmd *cobra.Command, args []string) (source batch.Source, err error) {
	if len(args) == 1 {
		seeds, err := numbering.ParseRange(c.numbering, args[0])
		if err != nil {
			return source, answer.BadInput(err)
		}
		return batch.Range(seeds), nil
	}
	path := cmp.Or(c.seeds, c.deals)
	c.list, err = c.files.Open(cmd.Context(), path)
	if _, seekable := c.list.(io.Seeker); err == nil && !seekable && c.out != "" {
		err = c.copyList()
	}
	if err != nil {
		return source, err
	}
	checked := false // a file is read through twice, and its notes are shown once
	list := batch.List{File: c.list, Name: files.Name(path)}
	list.Reader = notation.Reader{Rules: c.rules, Given: givenRules(cmd), Note: func(note string) {
		if !checked {
			cmd.PrintErrln(answer.Note(list.Name, note))
		}
	}}
	if c.seeds != "" {
		source, err = list.Seeds(cmd.Context(), c.numbering)
	} else {
		source, err = list.Deals(cmd.Context())
	}
	_, checked = list.File.(io.Seeker)
	return source, err
}

// copyList puts a temporary file in the place of a pipe, since a run file must know all its deals before the first is solved.
func (c *batchCommand) copyList() error {
	file, err := os.CreateTemp("", "klondike-list-")
	if err != nil {
		return err
	}
	_ = os.Remove(file.Name()) // now, in case of a kill; Windows must wait for closeList
	pipe := c.list
	defer pipe.Close()
	c.list, c.listCopy = file, file.Name()
	if _, err := io.Copy(file, pipe); err != nil {
		return fmt.Errorf("copying the list: %w", err)
	}
	_, err = file.Seek(0, io.SeekStart)
	return err
}

func (c *batchCommand) closeList() {
	if c.list != nil {
		_ = c.list.Close()
		_ = os.Remove(c.listCopy) // fails if there is none
	}
}
