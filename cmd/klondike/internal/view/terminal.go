package view

import (
	"context"
	"errors"
	"fmt"
	"os"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/term"
)

// isScreen reports whether a file is a terminal on which the cursor can be moved.
func isScreen(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Interactive reports whether there is a terminal both to draw on and to take keys from.
func Interactive() bool { return isScreen(os.Stdin) && isScreen(os.Stdout) }

// Status shows a line on standard error in place of the last one, if that is a terminal. An empty line clears it.
func Status(line string) {
	const clearLine = "\r\x1b[K"
	if isScreen(os.Stderr) {
		fmt.Fprint(os.Stderr, clearLine+line)
	}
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
