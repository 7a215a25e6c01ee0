// Package answer turns a request into its answer, for any front end. It has no terminal, file or socket behind it, so
// it also builds for WebAssembly.
//
// Each command is a function of a Game or a Question, and of a request with the command's own options. A field of that
// request which has a JSON name is a key of the API. The answer marshals to the command's JSON, gives the command's text,
// and carries notes, which are worth showing even when there is also an error.
package answer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"klondike/cmd/internal/answer/words"
	"klondike/solver"
)

// An Answer marshals to a command's JSON, and can be put into words.
type Answer interface {
	Text(words.Style) string
}

// An Object marshals to a command's JSON. Its notes are remarks on what was asked.
type Object interface {
	Notes() []string
}

// WriteJSON writes an answer as one object on one line.
func WriteJSON[A any](w io.Writer, a A) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // board text has angle brackets
	return encoder.Encode(a)
}

// An error is one of three kinds. The user asked wrongly; or asked for what is not so; or else something failed.
type (
	inputError struct{ error }
	unmetError struct{ error }
)

func (e inputError) Unwrap() error { return e.error }
func (e unmetError) Unwrap() error { return e.error }

// BadInput marks an error as caused by what was asked. It leaves nil as it is.
func BadInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// BadInputf is BadInput for a new error.
func BadInputf(format string, args ...any) error { return BadInput(fmt.Errorf(format, args...)) }

// IsBadInput reports whether an error was caused by what was asked. A fault in the solver never is.
func IsBadInput(err error) bool {
	return errors.As(err, new(inputError)) && !errors.Is(err, solver.ErrFault)
}

func unmetf(format string, args ...any) error { return unmetError{fmt.Errorf(format, args...)} }

// IsUnmet reports whether a well-formed request was not met, as when the moves to verify do not win.
func IsUnmet(err error) bool { return errors.As(err, new(unmetError)) }

// fromSolver marks an error of the solver or an analysis as bad input, unless it was stopped or is at fault: any other
// means that it has refused the position. It leaves nil as it is.
func fromSolver(err error) error {
	if errors.Is(err, solver.ErrFault) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return BadInput(err)
}
