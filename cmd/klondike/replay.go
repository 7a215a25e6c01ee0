package main

import (
	"cmp"
	"context"
	"os"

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

func (c *replayCommand) run(cmd *cobra.Command, args []string) (err error) {
	var request answer.ReplayRequest
	if request.Question, err = c.question(cmd, args); err != nil {
		return err
	}
	if request.Moves, err = c.text(cmd, "moves"); err != nil {
		return err
	}
	a, err := answer.Replay(cmd.Context(), request)
	if showNotes(cmd, a.Notes()); err != nil {
		return err
	}
	return cmp.Or(c.show(cmd.Context(), a), outcome(cmd, a.Undecided()))
}

func (c *replayCommand) show(ctx context.Context, a answer.Playback) error {
	if !bool(c.asJSON) && view.Interactive() {
		if frames := a.Frames(view.Colour); frames != nil {
			return view.Browse(ctx, frames)
		}
	}
	return c.asJSON.show(os.Stdout, a)
}
