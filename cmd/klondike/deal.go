package main

import (
	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/engine/notation"
)

func newDealCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal",
		Short: "Show a deal, or write it in a file format",
		Example: `  klondike deal 2
  klondike deal 2 --format board > game.txt
  klondike deal --file game.txt --after moves.txt --format solvitaire`,
	}
	var f gameFlags
	var request answer.DealRequest
	f.register(cmd, func(g answer.Game) error {
		a, err := answer.Deal(g, request)
		return f.asJSON.present(cmd, a, err)
	})
	choiceFlag(cmd, &request.Format, "format", "write a file, not a picture", notation.Formats()...)
	return cmd
}
