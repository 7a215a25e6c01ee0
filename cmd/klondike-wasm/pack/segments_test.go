package main

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSegmentsAreJoinedWithZerosBetweenThem(t *testing.T) {
	moduleOf := func(data ...byte) []byte {
		return slices.Concat([]byte("\x00asm\x01\x00\x00\x00"), []byte{1, 1, 0, dataSection}, sized(data), []byte{0, 1, 0})
	}
	module := moduleOf(2, firstMemory, constant, 4, end, 1, 'c', firstMemory, constant, 1, end, 2, 'a', 'b')
	joined, err := withOneDataSegment(module)
	require.NoError(t, err)
	assert.Equal(t, moduleOf(1, firstMemory, constant, 0, end, 5, 0, 'a', 'b', 0, 'c'), joined)

	for size := range len(module) - 3 {
		_, err := withOneDataSegment(module[:size])
		require.ErrorIs(t, err, errNotGo, size)
	}
}
