package main

import (
	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/audit"
	"klondike/cmd/klondike/internal/files"
	"klondike/engine/proof"
)

type verifyCommand struct {
	gameFlags
	jsonl string
}

func newVerifyCommand() *cobra.Command {
	var c verifyCommand
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check a win, the proof of a loss, or a whole run",
		Long: `Check an answer without the solver: a list of moves that is to win, or a proof that no line does. Either may be in
the JSON that solve writes. If a move is illegal, the game is not won or the proof does not hold, the exit status is 1.

--jsonl checks many games in place of one: the rows of a batch, or games that another program has played.`,
		Example: `  klondike verify 2 --moves win.txt
  klondike solve 5003 --proof - | klondike verify 5003 --proof -
  klondike batch 1..1000 --measure proof --jsonl - | klondike verify --jsonl -`,
	}
	cmd.Flags().String("moves", "", "check that the moves in `PATH` win")
	cmd.Flags().String("proof", "", "check the proof in `PATH`")
	cmd.Flags().StringVar(&c.jsonl, "jsonl", "", "check the moves and proofs of all the rows in `PATH`")
	c.register(cmd, func(g answer.Game) error { return c.verifyGame(cmd, g) })
	runOnOneGame := cmd.RunE
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		flags := cmd.Flags()
		switch moves, proof, jsonl := flags.Changed("moves"), flags.Changed("proof"), flags.Changed("jsonl"); {
		case jsonl && (moves || proof || len(args) > 0 || flags.Changed("file") || flags.Changed("after")):
			return answer.BadInputf("the rows of --jsonl have their own games, moves and proofs, so give nothing else to check")
		case jsonl:
			return c.verifyRows(cmd)
		case moves == proof:
			return answer.BadInputf("verify takes one of --moves PATH, --proof PATH and --jsonl PATH")
		}
		return runOnOneGame(cmd, args)
	}
	return cmd
}

func (c *verifyCommand) verifyGame(cmd *cobra.Command, g answer.Game) error {
	if c.moves != nil {
		a, err := answer.Verify(g, c.moves)
		return c.asJSON.present(cmd, a, err)
	}
	text, err := c.text(cmd, "proof", 2*proof.MaxBytes) // as UTF-16 may double it
	if err != nil {
		return err
	}
	a, err := answer.VerifyProof(cmd.Context(), g, text)
	return c.asJSON.present(cmd, a, err)
}

func (c *verifyCommand) verifyRows(cmd *cobra.Command) error {
	if err := c.validate(); err != nil {
		return err
	}
	rows, err := c.files.Open(cmd.Context(), c.jsonl)
	if err != nil {
		return err
	}
	defer rows.Close()
	totals, err := audit.Run(cmd.Context(), rows, files.Name(c.jsonl), c.unnamedGame(cmd))
	if err != nil {
		return err
	}
	if err := c.asJSON.present(cmd, totals, nil); err != nil || totals.Failed == 0 {
		return err
	}
	return exitFailed
}
