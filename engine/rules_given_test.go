package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWithTakesOnlyTheNamedRules(t *testing.T) {
	other := Rules{Draw: 1, Passes: 2, FaceUp: true, WorryBack: true}
	assert.Equal(t, DefaultRules(), DefaultRules().With(other, nil))
	assert.Equal(t, other, DefaultRules().With(other, RuleNames()))
	assert.Equal(t, Rules{Draw: 3, Passes: 2, WorryBack: true}, DefaultRules().With(other, []RuleName{"worry_back", "passes"}))
}

func TestRulesAreReadBackFromTheirWords(t *testing.T) {
	for _, want := range []Rules{{Draw: 3}, {Draw: 1, Passes: 1}, {Draw: 24, Passes: 12, FaceUp: true, WorryBack: true}} {
		got, ok := ParseRules(want.String())
		assert.True(t, ok)
		assert.Equal(t, want, got)
	}
	_, ok := ParseRules("Draw 3, closed")
	assert.False(t, ok)
}
