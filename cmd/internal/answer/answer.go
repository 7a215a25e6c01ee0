// Package answer turns a request into its answer, for any front end. It has no terminal, file or socket behind it, so
// it also builds for WebAssembly.
//
// Each command is a function from a request, which holds only text and values. Its answer marshals to the command's
// JSON, gives the command's text, and carries notes. The notes are worth showing even when there is also an error.
// An error is either bad input, which IsBadInput tells, or a failure.
package answer

import (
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

type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// BadInput marks an error as caused by what was asked. It leaves nil as it is.
func BadInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// BadInputf is BadInput for a new error.
func BadInputf(format string, args ...any) error { return BadInput(fmt.Errorf(format, args...)) }

type unmetError struct{ error }

func (e unmetError) Unwrap() error { return e.error }

// Unmet marks a failure that is no fault of the program's: what was asked for is not so, or is not to be had.
func Unmet(err error) error { return unmetError{err} }

// IsUnmet reports whether Unmet has marked an error.
func IsUnmet(err error) bool { return errors.As(err, new(unmetError)) }

// IsBadInput reports whether an error was caused by what was asked. Any other is a failure, as a fault in the solver
// always is.
func IsBadInput(err error) bool {
	return errors.As(err, new(inputError)) && !errors.Is(err, solver.ErrFault)
}
