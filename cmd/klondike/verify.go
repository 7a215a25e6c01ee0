package main

import (
	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
)

func newVerifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check that a list of moves wins",
		Long: `Check that a list of moves wins, under the plain rules and without the solver. The list may be in any format
that solve writes, its JSON included. If a move is illegal, or the game is not won, the exit status is 1.`,
		Example: `  klondike verify 2 --moves win.txt
  klondike solve 2 --json | klondike verify 2 --moves -`,
	}
	cmd.Flags().String("moves", "", "check the moves in `PATH` (required)")
	cobra.CheckErr(cmd.MarkFlagRequired("moves"))
	var f gameFlags
	f.register(cmd, func(g answer.Game) error {
		a, err := answer.Verify(g, f.moves)
		return f.asJSON.present(cmd, a, err)
	})
	return cmd
}
