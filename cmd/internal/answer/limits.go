package answer

import (
	"context"
	"errors"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"klondike/engine"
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

// ParseSize reads a number of bytes, such as 512MiB.
func ParseSize(text string) (int64, error) {
	size, err := humanize.ParseBytes(text)
	switch {
	case strings.Contains(text, ","): // 1,5GiB would be read as 15
		return 0, errors.New("a comma is ambiguous: write a size such as 1.5GiB or 1500MiB")
	case err != nil || size > math.MaxInt64:
		return 0, errors.New("must be a size such as 512MiB or 4GiB")
	}
	return int64(size), nil
}

// withDeadline makes the timeout a limit for the whole of an answer that takes many solves.
func withDeadline(ctx context.Context, limits solver.Options) (context.Context, context.CancelFunc) {
	if limits.Timeout > 0 {
		return context.WithTimeout(ctx, limits.Timeout)
	}
	return ctx, func() {}
}

// WithDeadline starts the question's timeout, for a caller whose own work is a part of the answer.
func (q Question) WithDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	return withDeadline(ctx, q.Limits)
}

// solveWithin is Solve under such a deadline, which the solver itself would take for an interruption.
func solveWithin(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (solver.Result, error) {
	result, err := s.Solve(ctx, p, r)
	result.Reason = result.Reason.Within(ctx)
	return result, err
}

// refusal classes an error from the solver or an analysis. Unless they were stopped or are at fault, they have
// refused the position.
func refusal(err error) error {
	if errors.Is(err, solver.ErrFault) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return BadInput(err)
}
