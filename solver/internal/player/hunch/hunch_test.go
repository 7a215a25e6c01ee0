package hunch

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// flat is the features in a part of family, in order.
func flat(features reflect.Value) (all []Feature) {
	if features.Kind() != reflect.Array {
		return []Feature{Feature(features.Uint())}
	}
	for i := range features.Len() {
		all = append(all, flat(features.Index(i))...)
	}
	return all
}

// familyOf says, for each feature, which family it is in.
func familyOf(t *testing.T) (byFeature []int) {
	families := reflect.ValueOf(family)
	for i := range families.NumField() {
		for _, feature := range flat(families.Field(i)) {
			require.Len(t, byFeature, int(feature), "each combination of values has a feature of its own")
			byFeature = append(byFeature, i)
		}
	}
	require.Len(t, byFeature, int(numFeatures))
	return byFeature
}

// anyGame is a deal or a small game in progress, under any rules, as a player sees it.
func anyGame(tb testing.TB, roll referee.Dice) referee.Game {
	tb.Helper()
	r := referee.AnyRules(roll)
	r.Passes *= referee.Pick(roll, 1, 1, 3)
	g := referee.Pick(roll, referee.Deal(roll(1000), r), referee.Small(roll, r, engine.StockSize))
	d, err := dealer.New(g.Position, r, roll(2) == 0)
	require.NoError(tb, err)
	_, moves := g.Wander(roll, roll(60))
	require.NoError(tb, d.Play(moves...))
	return referee.Game{Position: d.View().Position, Rules: r}
}

func surveyOf(tb testing.TB, g referee.Game) (v survey) {
	tb.Helper()
	d := new(packed.Deal)
	require.NoError(tb, d.Load(&g.Position, g.Rules))
	v.take(d, &d.Start)
	return v
}

// A value that was too large for its axis would make Describe panic.
func TestNoAxisOverflowsUnderAnyRules(t *testing.T) {
	roll, familyOf := referee.Seeded(1), familyOf(t)
	for range 1000 {
		g := anyGame(t, roll)
		v := surveyOf(t, g)
		cards, talon := engine.DeckSize-g.Position.CardsUp(), v.talon.If(v.deal.Talon.Ordered)
		turnOvers := min(v.state.TurnOversLeft(), int(nthTurnOver))
		want := []int{
			cards, cards, cards, cards, v.state.Heads.Len(), talon.Len(), talon.Len(), talon.If(v.deal.Talon.Limited).Len(),
			1, 1, 1, 1, 1, 1, 2, turnOvers, turnOvers, turnOvers,
		}
		got := make([]int, len(want))
		for _, feature := range Describe(nil, v.deal, v.state) {
			got[familyOf[feature]]++
		}
		require.Equal(t, want, got, "each family describes each of its cards once: %v", g)
	}
}

func TestSwappingTheRedSuitsChangesNoFeature(t *testing.T) {
	roll := referee.Seeded(2)
	describe := func(g referee.Game) []Feature {
		v := surveyOf(t, g)
		return slices.Sorted(slices.Values(Describe(nil, v.deal, v.state)))
	}
	for range 200 {
		g := anyGame(t, roll)
		swapped := g
		for _, pile := range swapped.Position.Piles() {
			cards := pile.Cards()
			for i, c := range cards {
				if c.Suit().Red() {
					cards[i] = engine.NewCard(c.Rank(), engine.Hearts+engine.Diamonds-c.Suit())
				}
			}
			*pile = engine.NewPile(cards...)
		}
		up := &swapped.Position.Foundations
		up[engine.Hearts], up[engine.Diamonds] = up[engine.Diamonds], up[engine.Hearts]
		require.Equal(t, describe(g), describe(swapped), g)
	}
}

func TestStatusesSayHowNearACardIsToMoving(t *testing.T) {
	r := engine.Rules{Draw: 3}
	p, err := notation.Reader{Rules: r, Unseen: true}.Position(strings.NewReader(`Foundations: 4C 4D 4H 4S
		Waste: 5C 9S 9H TD 8S
		<??> <??> <??> <??> <??> <??> <??> <??> <??> <??> 7H
		<??> <??> <??> <??> <??> <??> <??> <??> <??> <??> 9D
		<??> KS
		<??> KH
		<??> KC
		<??> KD
		7C`))
	require.NoError(t, err)
	v := surveyOf(t, referee.Game{Position: p, Rules: r})
	got := map[string]status{}
	for c := range packed.Deck.All {
		got[c.String()] = v.status[c]
	}
	assert.Subset(t, got, map[string]status{
		"4C": isUp, "7H": headMovesSoon, "KS": headStuck,
		"8S": talonMovesNow, "9H": talonOnlyInReach, "5C": talonOnlyFits, "9S": talonStuck,
		"8C": hiddenFitsNow, "7D": hiddenFitsSoon, "JS": hiddenStuck,
	})
}

func TestAGuessFollowsItsOwnWeights(t *testing.T) {
	m := NewModel()
	for q := range numQuestions {
		m.Nudge([]Feature{Feature(q), 100}, q, 0.5)
		want := Guesses{0.5, 0.5, 0.5, 0.5, 0.5}
		want[q] = logistic(1)
		assert.Equal(t, want, m.Guess([]Feature{Feature(q), Feature(q), 99}))
	}
}

func TestAnAdjustmentScalesTheOdds(t *testing.T) {
	plan, other := Guesses{WinIfWinnable: 0.5, Adjustment: 0.75}, Guesses{Adjustment: 0.5}
	assert.InDelta(t, 0.75, plan.Adjusted(other), 1e-9)
	assert.InDelta(t, 0.5, plan.Adjusted(plan), 1e-9)
}

func TestEachGameGetsTheWeightsOfItsFile(t *testing.T) {
	for kind, r := range map[Kind]engine.Rules{
		DrawOne: {Draw: 1}, DrawMore: {Draw: 2}, DrawOneFew: {Draw: 1, Passes: 1}, DrawMoreFew: {Draw: 3, Passes: 3},
		DrawOneSeveral: {Draw: 1, Passes: 2}, DrawMoreSeveral: {Draw: 3, Passes: 4},
	} {
		saved, err := files.ReadFile("weights/" + string(kind) + ".bin")
		require.NoError(t, err)
		assert.True(t, slices.Equal(saved, Learned(r).Saved()), kind)
		require.ErrorContains(t, NewModel().Load(saved[2:]), "make tune")
	}
}

func BenchmarkDescribe(b *testing.B) {
	roll, surveys := referee.Seeded(3), make([]survey, 200)
	for i := range surveys {
		surveys[i] = surveyOf(b, anyGame(b, roll))
	}
	var features []Feature
	for i := 0; b.Loop(); i++ {
		v := &surveys[i%len(surveys)]
		features = Describe(features[:0], v.deal, v.state)
	}
}

func TestACorrectionScalesTheOdds(t *testing.T) {
	assert.InDelta(t, 0.75, Correction(110).Apply(0.5), 0.001) // e to the 1.1 is 3
	assert.InDelta(t, 1, Correction(-110).Apply(1), 0)
}

func TestEveryLimitHasACalibration(t *testing.T) {
	for _, r := range []engine.Rules{{Draw: 1}, {Draw: 3}, {Draw: 1, FaceUp: true}, {Draw: 3, FaceUp: true, WorryBack: true}} {
		assert.Zero(t, CalibrationOf(r))
		for r.Passes = 1; r.Passes < 25; r.Passes++ {
			assert.Equal(t, engine.Rules{Draw: r.Draw, Passes: min(r.Passes, 4), FaceUp: r.FaceUp}, CalibrationOf(r).Rules)
		}
	}
}

func TestAFurtherTurnOverNeverLowersTheBlindGuess(t *testing.T) {
	roll := referee.Seeded(3)
	for range 300 {
		g, before := anyGame(t, roll), 0.0
		for left := ManyPasses - 1; left < 13; left++ {
			g.Rules.Passes = g.Position.TurnOvers + left + 1
			v := surveyOf(t, g)
			if !v.deal.Talon.Limited { // so many cannot run out, and other features tell of that
				break
			}
			guess := Learned(g.Rules).Guess(Describe(nil, v.deal, v.state))[WinIfBlind]
			require.GreaterOrEqual(t, guess, before, g)
			before = guess
		}
	}
}
