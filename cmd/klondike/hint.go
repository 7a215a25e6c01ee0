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
unseen cards could lie. That assumes perfect knowledge afterwards, so it is higher.

--fair gives such a plan for any game, from the cards that its moves have shown. It says why, and gives the next
best plans.`,
		Example: `  klondike hint 2
  klondike hint 2 --after moves.txt
  klondike hint 2 --after moves.txt --fair
  klondike hint --file my-view.txt --samples 500`,
	}
	var f questionFlags
	var request answer.HintRequest
	var fair bool
	var fairRequest answer.PlanRequest
	f.register(cmd, func(q answer.Question) error {
		if fair {
			a, err := answer.Plan(cmd.Context(), q, fairRequest)
			return cmp.Or(f.asJSON.present(cmd, a, err), outcome(cmd, a.Undecided()))
		} else if fairRequest.StockSeen {
			return answer.BadInputf("--stock-seen is for --fair: any other hint uses every card that the game names")
		}
		a, err := answer.Hint(cmd.Context(), q, request)
		return cmp.Or(f.asJSON.present(cmd, a, err), outcome(cmd, a.Undecided()))
	})
	decimalFlag(cmd, &request.Samples, "samples", answer.DefaultSamples,
		"take each move's share from `N` layouts of the unseen cards")
	suggest(cmd, "samples", "100", "1000")
	cmd.Flags().BoolVar(&fair, "fair", false, "use only the cards that a player has seen")
	cmd.Flags().BoolVar(&fairRequest.StockSeen, "stock-seen", false, "with --fair, the player has seen the stock too")
	cmd.MarkFlagsMutuallyExclusive("fair", "samples")
	return cmd
}
