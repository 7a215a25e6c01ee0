package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/view"
	"klondike/engine"
)

type verifyCommand struct {
	gameFlags
	moves string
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
	cmd.Flags().StringVar(&c.moves, "moves", "", "check the moves in `PATH` (required)")
	cobra.CheckErr(cmd.MarkFlagRequired("moves"))
	c.register(cmd)
	return cmd
}

func (c *verifyCommand) run(cmd *cobra.Command, args []string) error {
	g, err := c.load(cmd, args)
	if err != nil {
		return err
	}
	moves, err := c.readMoves(cmd.Context(), c.moves, g)
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		err = illegal // an answer, where to other commands it is bad input
	} else if err != nil {
		return err
	} else {
		err = engine.Verify(g.position, g.rules, moves)
	}
	if err != nil {
		return fmt.Errorf("%w (%v)", err, g.rules)
	}
	_, err = fmt.Printf("%sThe moves are legal and win, in %s.\n", g.heading(), view.Count(len(moves), "move"))
	return err
}
