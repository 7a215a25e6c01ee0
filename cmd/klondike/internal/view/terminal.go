package view

import (
	"context"
	"errors"
	"os"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/term"
)

// Interactive reports whether there is a terminal both to draw on and to take keys from.
func Interactive() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
}

// newProgram leaves signals to the context.
func newProgram(ctx context.Context, m tea.Model) *tea.Program {
	return tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler())
}

// run gives the terminal to a program until it quits. Ctrl-C is context.Canceled.
func run(ctx context.Context, program *tea.Program) error {
	_, err := program.Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		err = context.Canceled
	}
	return err
}
