package main

import (
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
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

// checkStdoutIsFree refuses --json beside another flag that writes to standard output.
func (asJSON jsonFlag) checkStdoutIsFree(cmd *cobra.Command) error {
	for _, name := range []string{"moves-out", "proof", "cnf", "jsonl"} {
		if flag := cmd.Flag(name); bool(asJSON) && flag != nil && flag.Value.String() == files.Standard {
			return answer.BadInputf("--json and --%s - cannot share standard output", name)
		}
	}
	return nil
}

// A notedAnswer is an answer about a game that was read, on which there may be notes.
type notedAnswer interface {
	answer.Answer
	answer.Object
}

// present shows an answer's notes and then, unless it came with an error, the answer.
func (asJSON jsonFlag) present(cmd *cobra.Command, a notedAnswer, err error) error {
	showNotes(cmd, a)
	if err != nil {
		return err
	}
	return asJSON.show(os.Stdout, a)
}

func showNotes(cmd *cobra.Command, a answer.Object) {
	for _, note := range a.Notes() {
		cmd.PrintErrln(note)
	}
}

// outcome is how a command that has shown its answer ends.
func outcome(cmd *cobra.Command, undecided bool) error {
	if undecided {
		return cmp.Or(cmd.Context().Err(), error(exitUnknown))
	}
	return nil
}
