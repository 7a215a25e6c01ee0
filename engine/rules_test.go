package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
)

func TestRulesAreNamedAndChecked(t *testing.T) {
	assert.Equal(t, "Draw 3, closed, no worry-back, unlimited passes", plain.String())
	assert.Equal(t, "Draw 1, face-up, worry-back, 1 pass",
		engine.Rules{Draw: 1, Passes: 1, FaceUp: true, WorryBack: true}.String())
	assert.Equal(t, "Draw 24, closed, no worry-back, 3 passes", engine.Rules{Draw: 24, Passes: 3}.String())
	require.NoError(t, engine.Rules{Draw: 24}.Validate())
	require.EqualError(t, engine.Rules{Draw: 25}.Validate(), "draw must be from 1 to 24, not 25")
	require.ErrorContains(t, engine.Rules{Draw: 3, Passes: -1}.Validate(), "passes must be")
}

func TestOnlyTwoGamesAreVegas(t *testing.T) {
	var vegas []engine.Rules
	for draw := 1; draw <= engine.StockSize; draw++ {
		for passes := range 8 {
			r := engine.Rules{Draw: draw, Passes: passes}
			if r.IsVegas() {
				vegas = append(vegas, r)
			}
			assert.Equal(t, r.IsVegas(), engine.Rules{Draw: draw, Passes: passes, WorryBack: true}.IsVegas(), r)
			assert.False(t, engine.Rules{Draw: draw, Passes: passes, FaceUp: true}.IsVegas(), r)
		}
	}
	assert.Equal(t, []engine.Rules{{Draw: 1, Passes: 1}, {Draw: 3, Passes: 3}}, vegas)
}

func TestLooserRulesAllowStricterOnes(t *testing.T) {
	passes := func(n int) engine.Rules { return engine.Rules{Draw: 3, Passes: n} }
	for _, c := range []struct{ loose, strict engine.Rules }{
		{faceUp, plain}, {worryBack, plain}, {plain, passes(3)}, {passes(3), passes(2)}, {worryBack, passes(1)},
	} {
		assert.True(t, c.loose.Allows(c.loose), c)
		assert.True(t, c.loose.Allows(c.strict), c)
		assert.False(t, c.strict.Allows(c.loose), c)
	}
	for _, pair := range [][2]engine.Rules{{faceUp, worryBack}, {plain, {Draw: 1}}} {
		assert.False(t, pair[0].Allows(pair[1]) || pair[1].Allows(pair[0]), pair)
	}
}

func TestWithTakesOnlyTheNamedRules(t *testing.T) {
	other := engine.Rules{Draw: 1, Passes: 2, FaceUp: true, WorryBack: true}
	assert.Equal(t, engine.DefaultRules(), engine.DefaultRules().With(other, nil))
	assert.Equal(t, other, engine.DefaultRules().With(other, engine.RuleNames()))
	assert.Equal(t, engine.Rules{Draw: 3, Passes: 2, WorryBack: true},
		engine.DefaultRules().With(other, []engine.RuleName{"worry_back", "passes"}))
}

func TestRulesAreReadBackFromTheirWords(t *testing.T) {
	for _, want := range []engine.Rules{plain, {Draw: 1, Passes: 1}, {Draw: 24, Passes: 12, FaceUp: true, WorryBack: true}} {
		got, ok := engine.ParseRules(want.String())
		assert.True(t, ok)
		assert.Equal(t, want, got)
	}
	_, ok := engine.ParseRules("Draw 3, closed")
	assert.False(t, ok)
}
