package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/cmd/klondike/internal/files"
	"klondike/engine/notation"
	"klondike/solver"
)

// An exitStatus tells a script how a command ended. Returned as an error, it ends the program without a message.
type exitStatus int

const (
	exitAnswered    exitStatus = 0 // winnable or not
	exitFailed      exitStatus = 1 // moves that do not win, an unmet --expect, a failed operation
	exitBadInput    exitStatus = 2
	exitUnknown     exitStatus = 3 // a limit left the one deal asked about open
	exitInterrupted exitStatus = 130
	exitClosedPipe  exitStatus = 141 // what a shell reports for any program whose reader has left
)

func (s exitStatus) Error() string { return "exit status " + strconv.Itoa(int(s)) }

// A failure is an error that is not the user's doing.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// failingByDefault makes a command's unmarked errors failures. That leaves only cobra's own errors unmarked, and
// those are all bad usage.
func failingByDefault(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if err == nil || answer.IsBadInput(err) || errors.As(err, new(files.PathError)) {
			return err
		}
		return failure{err}
	}
}

// conclude reports a command's error in one line, and chooses the exit status.
func conclude(err error, stderr io.Writer) exitStatus {
	var silent exitStatus
	switch {
	case err == nil:
		return exitAnswered
	case errors.Is(err, solver.ErrFault): // outranks whatever else went wrong with it
		err = failure{err}
	case errors.As(err, &silent):
		return silent
	case errors.Is(err, syscall.EPIPE):
		return exitClosedPipe
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "klondike: interrupted")
		return exitInterrupted
	}
	cause := strings.TrimSuffix(err.Error(), notation.ExampleBoard) // a board to copy keeps its line breaks
	fmt.Fprintln(stderr, "klondike:", words.OneLine(cause)+err.Error()[len(cause):])
	if errors.As(err, new(failure)) {
		return exitFailed
	}
	return exitBadInput
}
