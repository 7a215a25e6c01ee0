package analysis

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/player/plan"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/sight"
)

// tallyOf solves every layout of a view.
func tallyOf(j *judge, v sight.View) (tally Tally) {
	var lay func(laid, left []engine.Card)
	lay = func(laid, left []engine.Card) {
		for i, c := range left {
			lay(append(slices.Clip(laid), c), slices.Delete(slices.Clone(left), i, i+1))
		}
		if len(left) == 0 {
			tally.add(j.solve(v.Laid(laid)))
		}
	}
	lay(nil, v.Unseen)
	return tally
}

// partlySeen is a small game in which up to four cards, face down or in the talon, are unseen.
func partlySeen(t *testing.T, roll referee.Dice) sight.View {
	t.Helper()
	g := referee.Small(roll, referee.AnyRules(roll), 18)
	g.Rules.FaceUp = false
	piles := g.Position.Piles()
	for range 4 {
		at := roll(len(piles))
		cards := piles[at].Cards()
		hidden := len(cards)
		if at >= engine.FirstColumnPile {
			hidden = g.Position.Columns[at-engine.FirstColumnPile].FaceDown
		}
		if hidden > 0 {
			cards[roll(hidden)] = engine.Unseen
			*piles[at] = engine.NewPile(cards...)
		}
	}
	view, err := sight.NewView(g.Position, g.Rules)
	require.NoError(t, err)
	return view
}

// Each proof is tried by itself, without the samples that would hide a false one.
func TestNoProofCallsAGameLostThatSomeLayoutWins(t *testing.T) {
	t.Parallel()
	roll, s, proved, gambles := referee.Seeded(5), oneWorker(), map[string]int{}, 0
	games := sample(20_000)
	for range games {
		view := partlySeen(t, roll)
		if len(view.Unseen) < 2 {
			continue
		}
		j := &judge{ctx: t.Context(), solver: s, rules: view.Rules}
		tally := tallyOf(j, view)
		if tally.Verdict() == solver.Unknown {
			gambles++
		}
		var lister plan.Lister
		require.NoError(t, lister.Load(&view))
		byCases := (&cases{judge: j, left: mostCases}).allLost(&view)
		for proof, holds := range map[string]bool{
			"knot":     tally.Winnable < 3 && (tally.Winnable > 0 || roll(4) == 0) && j.knotAmongSeen(s, &view) != nil,
			"dead end": lister.IsDeadEnd(deadEndStates),
			"cases":    byCases,
		} {
			if holds {
				proved[proof]++
				require.Zero(t, tally.Winnable, "%s in %v", proof, view)
			}
		}
		require.Equal(t, tally.Winnable == 0, byCases, "so few cards are proved by cases: %v", view)
		require.NoError(t, j.err)
	}
	assert.Greater(t, gambles, games/250)
	for _, proof := range []string{"knot", "dead end", "cases"} {
		assert.Greater(t, proved[proof], games/500, proof)
	}
}

func TestAKnotAmongTheSeenCardsLosesForCertain(t *testing.T) {
	view := viewOf(t, `Stock: ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ??
4C
?? 7H
?? ?? QS
?? ?? ?? 2H
<KS> <5D> <TS> <TC> 9D
?? ?? ?? ?? ?? 6C
?? ?? ?? ?? ?? ?? JH`)
	advice, err := Advise(t.Context(), oneWorker(), view.Position, drawThree)
	require.NoError(t, err)
	require.NotNil(t, advice.Loss)
	assert.Zero(t, advice.Chance)
	assert.Contains(t, advice.Loss.Knot.Cards(), engine.NewCard(9, engine.Diamonds))
}
