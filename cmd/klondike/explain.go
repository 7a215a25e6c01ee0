package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
)

type explainCommand struct {
	questionFlags
	request  answer.ExplainRequest
	cnf      string
	cutShort bool // time ran out while --cnf was written
}

func newExplainCommand() *cobra.Command {
	var c explainCommand
	cmd := &cobra.Command{
		Use:   "explain",
		Short: "Say why a deal is lost, or which move lost it",
		Long: `Say why a deal is lost: mark the cards that are stuck, give the whole argument, and say whether looser rules would win.
With --moves, find the move that threw the win away, give one that kept it, and explain the position after it.
With --fair as well, judge each decision by the cards that could be seen, and say how much of the result was luck.

A file may show unseen cards as ??. The game is then called lost only if it is lost whatever they are.
--timeout is for the whole answer, and --max-nodes for each position solved on the way.`,
		Example: `  klondike explain 1
  klondike explain 2 --moves my-game.txt
  klondike explain 2 --moves my-game.txt --fair
  klondike explain 1 --cnf - | cadical -q`,
	}
	c.register(cmd, func(q answer.Question) error { return c.run(cmd, q) })
	cmd.Flags().String("moves", "", "find the losing move among those in `PATH`")
	cmd.Flags().BoolVar(&c.request.Fair, "fair", false, "judge the moves by what could be seen, and tell mistakes from luck")
	cmd.Flags().StringVar(&c.cnf, "cnf", "", "write the question to `PATH` as DIMACS, for any SAT solver")
	return cmd
}

func (c *explainCommand) run(cmd *cobra.Command, q answer.Question) error {
	c.request.Moves = c.moves
	if cmd.Flags().Changed("cnf") {
		c.request.SaveFormula = c.saveFormula
	}
	a, err := answer.Explain(cmd.Context(), q, c.request)
	if c.cutShort {
		cmd.PrintErrln("The formula for --cnf was cut short by --timeout.")
	}
	if err == nil && c.cnf == files.Standard {
		showNotes(cmd, a)
		cmd.PrintErr(a.Summary(view.Colour))
	} else {
		err = c.asJSON.present(cmd, a, err)
	}
	return cmp.Or(err, outcome(cmd, c.cutShort || a.Undecided()))
}

// saveFormula writes --cnf. If time runs out, an older file is still replaced, or its formula would pass for this game's.
func (c *explainCommand) saveFormula(ctx context.Context, formula answer.Formula) error {
	write := func(w io.Writer) error { return formula.WriteWithin(ctx, w) }
	if err := c.files.WriteWithin(ctx, c.cnf, write); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	c.cutShort = true
	if _, err := os.Stat(c.cnf); errors.Is(err, os.ErrNotExist) || files.IsStream(c.cnf) {
		return nil
	}
	return files.Rewrite(c.cnf, answer.FormulaCutShort)
}
