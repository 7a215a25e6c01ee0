package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
)

func TestARivalIsNamedByWhatSetsItApart(t *testing.T) {
	reader := notation.Reader{Rules: engine.Rules{Draw: 1}}
	p, err := reader.Position(strings.NewReader("Foundations: KC KD 10H 10S\nStock: KH QH\nJH\nJS\nQS\nKS\n-\n-\n-"))
	require.NoError(t, err)
	moves := func(text string) []engine.Move {
		list, err := reader.Moves(strings.NewReader(text), p)
		require.NoError(t, err)
		return list
	}
	for rival, want := range map[string]string{
		"JH:1-3 draw":        "playing J♥ onto Q♠",
		"JS:2-F draw":        "playing J♠ to its foundation at once",
		"JH:1-F draw":        "a plan without J♠ to its foundation",
		"JH:1-F draw JS:2-F": "another order of the same moves",
	} {
		assert.Equal(t, want, Plain.difference(p, reader.Rules, moves("JH:1-F JS:2-F draw"), moves(rival)))
	}
}
