package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/view"
	"klondike/engine/notation"
)

type dealCommand struct {
	gameFlags
	format notation.Format
}

func newDealCommand() *cobra.Command {
	var c dealCommand
	cmd := &cobra.Command{
		Use:   "deal",
		Short: "Show a deal, or write it in a file format",
		Example: `  klondike deal 2
  klondike deal 2 --format board > game.txt
  klondike deal --file game.txt --after moves.txt --format solvitaire`,
		RunE: c.run,
	}
	c.register(cmd)
	choiceFlag(cmd, &c.format, "format", "write a file, not a picture", notation.Formats()...)
	return cmd
}

func (c *dealCommand) run(cmd *cobra.Command, args []string) error {
	g, err := c.load(cmd, args)
	if err != nil {
		return err
	}
	if c.format == "" {
		_, err = fmt.Print(g.heading(), "\n", view.Board(g.position), "\n", view.Key)
		return err
	}
	text, err := notation.Write(c.format, g.position, g.rules)
	if err != nil {
		return badInput(err)
	}
	if used := g.position.TurnOvers; used > 0 {
		cmd.PrintErrf("A file does not record the passes used: read this one with --passes %d.\n", g.rules.Passes-used)
	}
	_, err = fmt.Println(text)
	return err
}
