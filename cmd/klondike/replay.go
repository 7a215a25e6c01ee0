package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/engine"
	"klondike/solver"
)

type replayCommand struct {
	questionFlags
	moves string
}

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
	cmd.Flags().StringVar(&c.moves, "moves", "", "show the moves in `PATH`, not the solver's")
	c.register(cmd)
	return cmd
}

func (c *replayCommand) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	g, s, err := c.prepare(cmd, args)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("moves") {
		moves, err := c.readMoves(ctx, c.moves, g)
		if err != nil {
			return err
		}
		return c.show(ctx, g, moves, tallyJSON{})
	}

	result, err := solveShort(ctx, s, g)
	switch {
	case err != nil:
	case result.Verdict == solver.Winnable || c.asJSON:
		err = c.show(ctx, g, result.Moves, tallyJSON{Verdict: &result.Verdict, Reason: result.Reason})
	default:
		_, err = fmt.Print(g.heading(), view.Result(result), "There is no win to replay.\n")
	}
	if err != nil {
		return err
	}
	return outcome(ctx, result.Verdict)
}

type replayJSON struct {
	gameJSON
	tallyJSON          // empty for given moves
	Moves     []string `json:"moves"`
	Boards    []string `json:"boards"` // after each move
}

func (c *replayCommand) show(ctx context.Context, g game, moves []engine.Move, verdict tallyJSON) error {
	if c.asJSON {
		object := replayJSON{g.json(), verdict, moveNames(moves), make([]string, len(moves))}
		for i, m := range moves {
			g.position, _ = g.position.Play(g.rules, m)
			object.Boards[i] = boardText(g.position, g.rules)
		}
		return writeJSON(os.Stdout, object)
	}
	frames := view.Frames(g.position, g.rules, moves)
	frames[0] = g.heading() + frames[0]
	if view.Interactive() {
		if keyboard, err := c.files.Open(ctx, files.Standard); err == nil { // unless a file was typed there
			defer keyboard.Close()
			return view.Browse(keyboard, frames)
		}
	}
	_, err := fmt.Print(strings.Join(frames, "\n"))
	return err
}
