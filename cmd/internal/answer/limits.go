package answer

import (
	"context"
	"errors"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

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

// WithDeadline starts the timeout for a whole answer, which may take many solves.
func WithDeadline(ctx context.Context, limits solver.Options) (context.Context, context.CancelFunc) {
	if limits.Timeout > 0 {
		return context.WithTimeout(ctx, limits.Timeout)
	}
	return ctx, func() {}
}
