package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
)

func newRateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate",
		Short: "Grade one deal",
		Long: `Grade one deal: whether it can be won, its difficulty, whether our player wins it without peeking, and the length
of a short win.

Difficulty is as for find. Half of all winnable deals are hard, and the player splits those about evenly: a careful
person can win the ones that it wins, and the others are likely to take undo.`,
		Example: `  klondike rate 2
  klondike rate --file shuffled.txt --draw 1 --json
  klondike rate 12 --shortest`,
	}
	var f questionFlags
	var request answer.RateRequest
	f.register(cmd, func(q answer.Question) error {
		a, err := answer.Rate(cmd.Context(), q, request)
		return cmp.Or(f.asJSON.present(cmd, a, err), outcome(cmd, a.Undecided()))
	})
	cmd.Flags().BoolVar(&request.Shortest, "shortest", false,
		"prove the par, the fewest moves that win, and give that as the length")
	return cmd
}
