package answer

import (
	"context"
	"errors"

	"klondike/solver"
)

const maxWorkers = 4096

// CheckLimits refuses limits that make no sense.
func CheckLimits(limits solver.Options) error {
	switch {
	case limits.Workers < 0 || limits.Workers > maxWorkers:
		return BadInputf("workers must be from 1 to %d, or 0 for every core, not %d", maxWorkers, limits.Workers)
	case limits.Timeout < 0:
		return BadInputf("timeout must not be negative, as %v is", limits.Timeout)
	case limits.MaxNodes < 0:
		return BadInputf("max-nodes must not be negative, as %d is", limits.MaxNodes)
	}
	return nil
}

// withDeadline makes the timeout a limit for the whole of an answer that takes many solves.
func withDeadline(ctx context.Context, limits solver.Options) (context.Context, context.CancelFunc) {
	if limits.Timeout > 0 {
		return context.WithTimeout(ctx, limits.Timeout)
	}
	return ctx, func() {}
}

// refusal classes an error from the solver or an analysis. Unless they were interrupted, they have refused the position.
func refusal(err error) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	return BadInput(err)
}
