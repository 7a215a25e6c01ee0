package main

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/engine/notation"
	"klondike/solver"
)

type solveCommand struct {
	questionFlags
	movesOut    string
	movesFormat notation.MoveFormat
	expect      solver.Verdict
}

func newSolveCommand() *cobra.Command {
	var c solveCommand
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Decide whether a deal can be won, and print the moves",
		Long: `Decide whether a deal or a game in progress can be won, and print a short win if there is one.

The solver knows where every card is, face-down ones too. "Unwinnable" means that no sequence of legal moves wins.`,
		Example: `  klondike solve 2
  klondike solve 1 --worry-back --json
  klondike solve --file game.txt --after moves.txt --moves-out win.txt`,
		RunE: c.run,
	}
	c.register(cmd)
	cmd.Flags().StringVar(&c.movesOut, "moves-out", "", "write the winning moves to `PATH`")
	choiceFlag(cmd, &c.movesFormat, "moves-format", "write the moves in a notation", notation.MoveFormats()...)
	verdictFlag(cmd, &c.expect, "expect", "fail unless this is the verdict")
	return cmd
}

func (c *solveCommand) run(cmd *cobra.Command, args []string) error {
	if c.asJSON && c.movesOut == files.Standard {
		return badInputf("--json and --moves-out - cannot share standard output")
	}
	g, s, err := c.prepare(cmd, args)
	if err != nil {
		return err
	}
	var movesOut *files.Output
	if cmd.Flags().Changed("moves-out") {
		if movesOut, err = c.files.Create(c.movesOut); err != nil {
			return err
		}
		defer movesOut.Discard()
	}

	result, err := solveShort(cmd.Context(), s, g)
	if err == nil && movesOut != nil {
		err = c.saveMoves(movesOut, g, result)
	}
	if err == nil {
		err = c.print(g, result)
	}
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("expect") || result.Verdict == solver.Unknown && c.expect != solver.Unknown {
		return outcome(cmd.Context(), result.Verdict)
	}
	if result.Verdict != c.expect {
		return fmt.Errorf("expected %v, but the verdict is %v", c.expect, result.Verdict)
	}
	return cmd.Context().Err()
}

func (c *solveCommand) saveMoves(out *files.Output, g game, result solver.Result) error {
	if result.Verdict != solver.Winnable {
		fmt.Fprintln(os.Stderr, "There is no win for --moves-out, so nothing was written.")
		return nil
	}
	if err := c.writeMoves(out, g, result); err != nil {
		return err
	}
	return out.Commit()
}

func (c *solveCommand) writeMoves(w io.Writer, g game, result solver.Result) error {
	text, err := notation.WriteMoves(cmp.Or(c.movesFormat, notation.Plain), g.position, g.rules, result.Moves)
	if err == nil {
		_, err = fmt.Fprintln(w, text)
	}
	return err
}

func (c *solveCommand) print(g game, result solver.Result) error {
	if c.asJSON {
		return writeJSON(os.Stdout, newResultJSON(g.json(), result))
	}
	summary := g.heading() + view.Result(result)
	switch {
	case c.movesOut == files.Standard:
		fmt.Fprint(os.Stderr, summary)
		return nil
	case len(result.Moves) == 0:
	case c.movesFormat != "" && c.movesOut == "":
		if _, err := fmt.Println(summary); err != nil {
			return err
		}
		return c.writeMoves(os.Stdout, g, result)
	default:
		summary += "\n" + view.Moves(g.position, g.rules, result.Moves)
	}
	_, err := fmt.Print(summary)
	return err
}
