package main

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/player/hunch"
)

// The workers take games as they come free, so this fails if one game leaves anything behind that the next can feel.
func TestTheWeightsAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	path := filepath.Join(t.TempDir(), "weights.bin")
	short := training{games: 2 * batchSize, playOutEvery: 2, adjustGames: batchSize, rules: limits(engine.Rules{Draw: 3}, 2, 3)}
	weightsOn := func(cores int) []byte {
		runtime.GOMAXPROCS(cores)
		require.NoError(t, short.run(path))
		weights, err := os.ReadFile(path)
		require.NoError(t, err)
		return weights
	}
	alone := weightsOn(1)
	assert.NotEqual(t, hunch.NewModel().Saved(), alone)
	assert.Equal(t, alone, weightsOn(3))
}
