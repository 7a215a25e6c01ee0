package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/cmd/internal/answer"
	"klondike/solver"
)

func TestAFaultIsAFailureWhateverComesWithIt(t *testing.T) {
	fault := fmt.Errorf("%w: the win does not replay", solver.ErrFault)
	for _, err := range []error{
		fault, answer.BadInput(fault),
		errors.Join(context.Canceled, fault), errors.Join(syscall.EPIPE, fault), errors.Join(exitUnknown, fault),
	} {
		var stderr strings.Builder
		assert.Equal(t, exitFailed, conclude(err, &stderr), "%v", err)
		assert.Contains(t, stderr.String(), "does not replay")
	}
}
