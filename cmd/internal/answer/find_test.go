package answer

import (
	"context"
	"testing"

	"klondike/solver"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAShortfallNamesItsCause(t *testing.T) {
	q, request := question(1, solver.Options{}), FindRequest{Count: 1 << 30}
	ctx, cancel := context.WithCancel(t.Context())
	a, err := Find(ctx, q, request, func(Rated) error { cancel(); return nil })
	require.NoError(t, err)
	require.ErrorIs(t, a.Shortfall(), context.Canceled)
	assert.False(t, IsUnmet(a.Shortfall()))
	assert.False(t, a.StoppedEmpty())

	late, release := context.WithTimeout(t.Context(), 0)
	defer release()
	a, err = Find(late, q, request, func(Rated) error { return nil })
	require.NoError(t, err)
	require.ErrorContains(t, a.Shortfall(), "time ran out with 0 of")
	assert.True(t, a.StoppedEmpty())
}
