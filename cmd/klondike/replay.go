package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/view"
)

func newReplayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay",
		Short: "Step through a win, board by board",
		Long: `Step through the solver's win, or the given moves, with a star on the card that has just moved. On a terminal
the arrow keys go forwards and back, and q quits. Otherwise every board is printed.`,
		Example: `  klondike replay 2
  klondike replay 2 --moves my-game.txt | less`,
	}
	cmd.Flags().String("moves", "", "show the moves in `PATH`, not the solver's")
	var f questionFlags
	f.register(cmd, func(q answer.Question) error {
		a, err := answer.Replay(cmd.Context(), q, f.moves)
		if err == nil && !bool(f.asJSON) && view.Interactive() && a.HasFrames() {
			showNotes(cmd, a)
			return view.Browse(cmd.Context(), a.Frames(view.Colour))
		}
		return cmp.Or(f.asJSON.present(cmd, a, err), outcome(cmd, a.Undecided()))
	})
	return cmd
}
