package answer

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
)

func TestAShortfallNamesItsCause(t *testing.T) {
	request := FindRequest{From: "1", Numbering: numbering.Default, Rules: engine.Rules{Draw: 3}, Count: 1 << 30}
	ctx, cancel := context.WithCancel(t.Context())
	a, err := Find(ctx, request, func(Found) error { cancel(); return nil })
	require.NoError(t, err)
	require.ErrorIs(t, a.Shortfall(), context.Canceled)
	assert.False(t, IsUnmet(a.Shortfall()))
	assert.False(t, a.StoppedEmpty())

	late, release := context.WithTimeout(t.Context(), 0)
	defer release()
	a, err = Find(late, request, func(Found) error { return nil })
	require.NoError(t, err)
	require.ErrorContains(t, a.Shortfall(), "time ran out with 0 of")
	assert.True(t, a.StoppedEmpty())
}
