package main

import (
	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/engine/notation"
)

type dealCommand struct {
	gameFlags
	request answer.DealRequest
	asJSON  jsonFlag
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
	choiceFlag(cmd, &c.request.Format, "format", "write a file, not a picture", notation.Formats()...)
	c.asJSON.register(cmd)
	return cmd
}

func (c *dealCommand) run(cmd *cobra.Command, args []string) error {
	g, err := c.game(cmd, args)
	if err != nil {
		return err
	}
	a, err := answer.Deal(g, c.request)
	return c.asJSON.present(cmd, a, err)
}
