package main

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
)

type explainCommand struct {
	questionFlags
	request answer.ExplainRequest
	cnf     string
}

func newExplainCommand() *cobra.Command {
	var c explainCommand
	cmd := &cobra.Command{
		Use:   "explain",
		Short: "Say why a deal is lost, or which move lost it",
		Long: `Say why a deal is lost: mark a small knot of cards that cannot be freed, and say whether looser rules would win.
With --moves, find the move that threw the win away, give one that kept it, and explain the position after it.
With --fair as well, judge each decision by the cards that could be seen, and say how much of the result was luck.

A file may show unseen cards as ??. The game is then called lost only if it is lost whatever they are.
--timeout is for the whole answer, and --max-nodes for each position solved on the way.`,
		Example: `  klondike explain 1
  klondike explain 2 --moves my-game.txt
  klondike explain 2 --moves my-game.txt --fair
  klondike explain 1 --cnf - | cadical -q`,
		RunE: c.run,
	}
	c.register(cmd)
	cmd.Flags().String("moves", "", "find the losing move among those in `PATH`")
	cmd.Flags().BoolVar(&c.request.Fair, "fair", false, "judge the moves by what could be seen, and tell mistakes from luck")
	cmd.Flags().StringVar(&c.cnf, "cnf", "", "write the question to `PATH` as DIMACS, for any SAT solver")
	return cmd
}

func (c *explainCommand) run(cmd *cobra.Command, args []string) error {
	if c.asJSON && c.cnf == files.Standard {
		return answer.BadInputf("--json and --cnf - cannot share standard output")
	}
	q, err := c.question(cmd, args)
	if err != nil {
		return err
	}
	c.request.Moves, err = c.text(cmd, "moves")
	if err != nil {
		return err
	}
	ctx, release := answer.WithDeadline(cmd.Context(), q.Limits)
	defer release()
	cutShort := false
	if cmd.Flags().Changed("cnf") { // first, so that a SAT solver need not wait for the search
		formula, err := answer.Formulate(q, c.request)
		if err == nil {
			cutShort, err = c.saveFormula(ctx, formula)
		}
		if err != nil {
			showNotes(cmd, formula)
			return err
		}
	}
	if cutShort {
		cmd.PrintErrln("The formula for --cnf was cut short by --timeout.")
	}

	a, err := answer.Explain(ctx, q, c.request)
	if err == nil && c.cnf == files.Standard {
		showNotes(cmd, a)
		cmd.PrintErr(a.Summary(view.Colour))
	} else {
		err = c.asJSON.present(cmd, a, err)
	}
	return cmp.Or(err, outcome(cmd, cutShort || a.Undecided()))
}

// saveFormula writes --cnf. If time runs out, an older file is still replaced, or its formula would pass for this game's.
func (c *explainCommand) saveFormula(ctx context.Context, formula answer.Formula) (cutShort bool, err error) {
	err = c.files.WriteWithin(ctx, c.cnf, formula.Write)
	if !errors.Is(err, context.DeadlineExceeded) {
		return false, err
	}
	if _, err := os.Stat(c.cnf); errors.Is(err, os.ErrNotExist) || files.IsStream(c.cnf) {
		return true, nil
	}
	return true, files.Rewrite(c.cnf, answer.FormulaCutShort)
}
