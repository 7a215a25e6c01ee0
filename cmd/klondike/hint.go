package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
)

func newHintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint",
		Short: "Judge every legal move, and recommend one",
		Long: `List every legal move with the verdict after it, and recommend one. Following the recommendations wins any
winnable game. --timeout is for the whole hint, and --max-nodes for each position solved on the way.

A file may show cards that you have not seen as ??. The hint is then a plan, up to the next card that shows, with
your real chance of winning by following such plans. Each move also gets its share of winnable samples of how the
unseen cards could lie. That assumes perfect knowledge afterwards, so it is higher.`,
		Example: `  klondike hint 2
  klondike hint 2 --after moves.txt
  klondike hint --file my-view.txt --samples 500`,
	}
	var f questionFlags
	var request answer.HintRequest
	f.register(cmd, func(q answer.Question) error {
		a, err := answer.Hint(cmd.Context(), q, request)
		return cmp.Or(f.asJSON.present(cmd, a, err), outcome(cmd, a.Undecided()))
	})
	decimalFlag(cmd, &request.Samples, "samples", answer.DefaultSamples,
		"take each move's share from `N` layouts of the unseen cards")
	suggest(cmd, "samples", "100", "1000")
	return cmd
}
