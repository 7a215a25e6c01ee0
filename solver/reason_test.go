package solver_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/solver"
)

func TestOnlyAnInterruptionByADeadlineIsATimeout(t *testing.T) {
	late, release := context.WithTimeout(t.Context(), 0)
	defer release()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()

	assert.Equal(t, solver.OutOfTime, solver.Interrupted.Within(late))
	assert.Equal(t, solver.Interrupted, solver.Interrupted.Within(cancelled))
	assert.Equal(t, solver.OutOfNodes, solver.OutOfNodes.Within(late))
	assert.Empty(t, solver.Reason("").Within(late), "an answer that came in time")
}
