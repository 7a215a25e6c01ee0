package batch_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

// storedSpec has been run to its end, and now asks for moves.
func storedSpec(t *testing.T, seeds string) (batch.Spec, []batch.Record) {
	t.Helper()
	spec := rangeSpec(t, numbering.Default, seeds)
	spec.Out = runPath(t)
	first := collect(t, spec)
	spec.Moves = true
	return spec, first
}

func TestStoredWinsGetTheirMovesUnderAnyLimit(t *testing.T) {
	spec, first := storedSpec(t, "1..60")
	saved := contents(t, spec.Out)
	for name, options := range map[string]solver.Options{
		"none":    {},
		"nodes":   {MaxNodes: 40},
		"timeout": {Timeout: time.Nanosecond},
		"method":  {Method: solver.SearchOnly, MaxNodes: 1000},
	} {
		t.Run(name, func(t *testing.T) {
			spec.Options = options
			again := collect(t, spec)
			assert.Equal(t, verdicts(first), verdicts(again))
			for _, r := range again {
				assert.Equal(t, r.Verdict == solver.Winnable, engine.Verify(r.Deal(), closed, r.Moves) == nil, "seed %v", r.Seed)
			}
			assert.Equal(t, saved, contents(t, spec.Out))
		})
	}
}

func TestAStoredWinStandsWhenMemoryIsTooShortForItsMoves(t *testing.T) {
	spec := rangeSpec(t, numbering.Default, "1..60")
	spec.Out, spec.Rules.Passes = runPath(t), 3 // some of these wins take a long search, and so memory
	first := collect(t, spec)
	spec.Moves, spec.Options.Memory = true, 1
	again := collect(t, spec)
	assert.Equal(t, verdicts(first), verdicts(again))
	withoutMoves := 0
	for _, r := range again {
		if r.Verdict == solver.Winnable && r.Recalled {
			withoutMoves++
		} else if r.Verdict == solver.Winnable {
			require.NoError(t, engine.Verify(r.Deal(), spec.Rules, r.Moves))
		}
	}
	assert.Positive(t, withoutMoves)
}

func TestAnInterruptLeavesNoStoredWinUnknown(t *testing.T) {
	spec, first := storedSpec(t, "1..600")
	spec.Options.MaxNodes, spec.Options.Memory = 1, 3<<20 // the window holds less than half of the deals
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var again []batch.Record
	err := batch.Run(ctx, spec, func(r batch.Record) error {
		cancel()
		again = append(again, r)
		return nil
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, verdicts(first[:len(again)]), verdicts(again))
}

func TestAStoredWinThatIsFoundLostIsAFault(t *testing.T) {
	spec, _ := storedSpec(t, "1..5")
	edit(t, spec.Out, "UPDATE results SET won = 1")
	for _, spec.Options.MaxNodes = range []int64{0, 1} {
		err := batch.Run(t.Context(), spec, ignore)
		require.ErrorIs(t, err, solver.ErrFault)
		require.ErrorContains(t, err, "seed 1:")
		require.NotErrorIs(t, err, batch.ErrBadInput)
	}
}
