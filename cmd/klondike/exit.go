package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/files"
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

// An exitError is an error with the status that it ends the program with.
type exitError struct {
	error
	status exitStatus
}

func (e exitError) Unwrap() error { return e.error }

// badInput marks an error as the fault of the arguments or of a file's content. It leaves nil as it is.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	return exitError{err, exitBadInput}
}

func badInputf(format string, args ...any) error { return badInput(fmt.Errorf(format, args...)) }

// failingByDefault makes a command's unmarked errors failures. That leaves only cobra's own errors unmarked, and
// those are all bad usage.
func failingByDefault(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if err == nil || errors.As(err, new(exitError)) || errors.As(err, new(files.PathError)) {
			return err
		}
		return exitError{err, exitFailed}
	}
}

// conclude reports a command's error in one line, and chooses the exit status.
func conclude(err error, stderr io.Writer) exitStatus {
	var silent exitStatus
	switch {
	case err == nil:
		return exitAnswered
	case errors.As(err, &silent):
		return silent
	case errors.Is(err, syscall.EPIPE):
		return exitClosedPipe
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "klondike: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(stderr, "klondike:", oneLine(err.Error()))
	marked := exitError{status: exitBadInput}
	errors.As(err, &marked)
	return marked.status
}

// oneLine also keeps the control characters of a file's name or content away from the terminal.
func oneLine(message string) string {
	return strings.Join(strings.FieldsFunc(message, func(r rune) bool { return !unicode.IsGraphic(r) }), " ")
}
