package main

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/solver"
)

type solveCommand struct {
	questionFlags
	request  answer.SolveRequest
	movesOut string
	proofOut string
	expect   solver.Verdict
}

func newSolveCommand() *cobra.Command {
	var c solveCommand
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Decide whether a deal can be won, and print the moves",
		Long: `Decide whether a deal or a game in progress can be won, and print a short win if there is one.

The solver knows where every card is, face-down ones too. "Unwinnable" means that no sequence of legal moves wins.
A win is replayed before it is reported, and a loss is checked if its proof is found soon enough.`,
		Example: `  klondike solve 2
  klondike solve 1 --worry-back --json
  klondike solve 2 --shortest --timeout 1m
  klondike solve 1 --score --passes 3
  klondike solve 5003 --proof proof.txt
  klondike solve --file game.txt --after moves.txt --moves-out win.txt`,
	}
	c.register(cmd, func(q answer.Question) error { return c.run(cmd, q) })
	cmd.Flags().BoolVar(&c.request.Shortest, "shortest", false, "find the win with the fewest moves, and prove it")
	cmd.Flags().BoolVar(&c.request.Score, "score", false, "find the most cards that can reach the foundations, and prove it")
	cmd.Flags().BoolVar(&c.request.VerdictOnly, "verdict-only", false, "do not shorten a win or check a loss, as in a batch")
	cmd.Flags().StringVar(&c.movesOut, "moves-out", "", "write the winning or scoring moves to `PATH`")
	cmd.Flags().StringVar(&c.proofOut, "proof", "", "write the proof of a loss, or of the best score, to `PATH`")
	format := cmd.Flag("moves-format")
	format.Usage = "write the moves in a notation, and " + format.Usage
	verdictFlag(cmd, &c.expect, "expect", "fail unless this is the verdict")
	return cmd
}

func (c *solveCommand) run(cmd *cobra.Command, q answer.Question) (err error) {
	var movesOut, proofOut *files.Output
	if cmd.Flags().Changed("moves-out") {
		movesOut, err = c.files.Create(c.movesOut)
		if err != nil {
			return err
		}
		defer movesOut.Discard()
	}
	c.request.Proof = cmd.Flags().Changed("proof")
	if c.request.Proof {
		proofOut, err = c.files.Create(c.proofOut)
		if err != nil {
			return err
		}
		defer proofOut.Discard()
	}

	c.request.TryWorryBack = !bool(c.asJSON)
	c.request.Watch = func(p solver.Par) { view.Status(words.ParSoFar(p)) }
	a, err := answer.Solve(cmd.Context(), q, c.request)
	if c.request.Shortest {
		view.Status("")
	}
	showNotes(cmd, a)
	if err == nil && movesOut != nil {
		err = c.saveMoves(movesOut, a)
	}
	if err == nil && proofOut != nil {
		err = saveProof(proofOut, a)
	}
	if err == nil {
		err = c.show(a)
	}
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("expect") {
		if c.expect == solver.Unknown && a.Verdict == solver.Unknown { // which is then no failure, unless Ctrl-C caused it
			return cmd.Context().Err()
		}
		err = a.Expect(c.expect)
	}
	return cmp.Or(err, outcome(cmd, a.Undecided()))
}

// saveMoves replaces an older file even if there is no line, or its moves would pass for this game's. Only an interruption,
// which is no answer, leaves it alone.
func (c *solveCommand) saveMoves(out *files.Output, a answer.Solution) error {
	if !a.HasLine() && (!out.Replaces || a.Reason == solver.Interrupted) {
		fmt.Fprintln(os.Stderr, "There is no win for --moves-out, so nothing was written.")
		return nil
	}
	moves, err := a.MoveList(c.movesFormat)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(out, moves); err != nil {
		return err
	}
	return out.Commit()
}

// saveProof is like saveMoves.
func saveProof(out *files.Output, a answer.Solution) error {
	if !a.HasProof() && (!out.Replaces || a.Reason == solver.Interrupted) {
		fmt.Fprintln(os.Stderr, "There is no proof for --proof, so nothing was written.")
		return nil
	}
	if _, err := io.WriteString(out, a.ProofFile()); err != nil {
		return err
	}
	return out.Commit()
}

func (c *solveCommand) show(a answer.Solution) error {
	switch {
	case c.movesOut == files.Standard || c.proofOut == files.Standard:
		fmt.Fprint(os.Stderr, a.Summary(view.Colour))
		return nil
	case bool(c.asJSON) || c.movesFormat == "" || c.movesOut != "" || a.Length() == 0:
		return c.asJSON.show(os.Stdout, a)
	}
	moves, err := a.MoveList(c.movesFormat) // in place of the words
	_, failed := fmt.Print(a.Summary(view.Colour), "\n", moves)
	return cmp.Or(failed, err)
}
