package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/view"
)

// A jsonFlag is --json, which chooses how an answer is shown.
type jsonFlag bool

func (asJSON *jsonFlag) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar((*bool)(asJSON), "json", false, "print one JSON object")
}

func (asJSON jsonFlag) show(w io.Writer, a answer.Answer) error {
	if asJSON {
		return answer.WriteJSON(w, a)
	}
	_, err := io.WriteString(w, a.Text(view.Colour))
	return err
}

func showNotes(cmd *cobra.Command, notes []string) {
	for _, note := range notes {
		cmd.PrintErrln(note)
	}
}

// outcome is how a command that has shown a verdict ends.
func outcome(cmd *cobra.Command, undecided bool) error {
	if undecided {
		return cmp.Or(cmd.Context().Err(), error(exitUnknown))
	}
	return nil
}
