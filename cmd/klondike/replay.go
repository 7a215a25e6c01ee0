package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/view"
)

type replayCommand struct{ questionFlags }

func newReplayCommand() *cobra.Command {
	var c replayCommand
	cmd := &cobra.Command{
		Use:   "replay",
		Short: "Step through a win, board by board",
		Long: `Step through the solver's win, or the given moves, with a star on the card that has just moved. On a terminal
the arrow keys go forwards and back, and q quits. Otherwise every board is printed.`,
		Example: `  klondike replay 2
  klondike replay 2 --moves my-game.txt | less`,
		RunE: c.run,
	}
	cmd.Flags().String("moves", "", "show the moves in `PATH`, not the solver's")
	c.register(cmd)
	return cmd
}

func (c *replayCommand) run(cmd *cobra.Command, args []string) error {
	q, err := c.question(cmd, args)
	if err != nil {
		return err
	}
	moves, err := c.text(cmd, "moves")
	if err != nil {
		return err
	}
	a, err := answer.Replay(cmd.Context(), q, moves)
	if err == nil && !bool(c.asJSON) && view.Interactive() && a.HasFrames() {
		showNotes(cmd, a)
		return view.Browse(cmd.Context(), a.Frames(view.Colour))
	}
	return cmp.Or(c.asJSON.present(cmd, a, err), outcome(cmd, a.Undecided()))
}
