package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
)

func newPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play a deal out without peeking",
		Long: `Play a deal out, seeing only what a player would: the face-up cards, and every card of each draw. It remembers
them, and never takes a move back. When no win is left, it plays for cards. The same deal always gets the same game.`,
		Example: `  klondike play 2
  klondike play 2 --passes 3 --json
  klondike batch 1..1000 --measure play`,
	}
	var f questionFlags
	f.register(cmd, func(q answer.Question) error {
		a, err := answer.Play(cmd.Context(), q)
		return cmp.Or(f.asJSON.present(cmd, a, err), outcome(cmd, a.Reason != ""))
	})
	return cmd
}
