package main

import (
	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
)

type verifyCommand struct {
	gameFlags
	asJSON jsonFlag
}

func newVerifyCommand() *cobra.Command {
	var c verifyCommand
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check that a list of moves wins",
		Long: `Check that a list of moves wins, under the plain rules and without the solver. The list may be in any format
that solve writes, its JSON included. If a move is illegal, or the game is not won, the exit status is 1.`,
		Example: `  klondike verify 2 --moves win.txt
  klondike solve 2 --json | klondike verify 2 --moves -`,
		RunE: c.run,
	}
	cmd.Flags().String("moves", "", "check the moves in `PATH` (required)")
	cobra.CheckErr(cmd.MarkFlagRequired("moves"))
	c.register(cmd)
	c.asJSON.register(cmd)
	return cmd
}

func (c *verifyCommand) run(cmd *cobra.Command, args []string) error {
	g, err := c.game(cmd, args)
	if err != nil {
		return err
	}
	moves, err := c.text(cmd, "moves")
	if err != nil {
		return err
	}
	a, err := answer.Verify(g, moves)
	return c.asJSON.present(cmd, a, err)
}
