package analysis

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
)

// Game makers keep seeds by their band, so a change to the simple player must be deliberate.
func TestRatingsStayAsTheyAre(t *testing.T) {
	var initials strings.Builder
	for seed := 1; seed <= 40; seed++ {
		band, err := RateWinnable(t.Context(), dealOf(t, seed), drawThree)
		require.NoError(t, err)
		initials.WriteByte(band[0])
	}
	assert.Equal(t, "hhhhmhhmmhhehhhhmhhmhhhmmmmmhhhhhmhhhmhh", initials.String())
}

func TestTheCountGoesOnPastTheEasyBand(t *testing.T) {
	var most SimpleWins
	for seed := 1; seed <= 2+sample(10); seed++ {
		wins, err := CountSimpleWins(t.Context(), dealOf(t, seed), engine.Rules{Draw: 1})
		require.NoError(t, err)
		band, err := RateWinnable(t.Context(), dealOf(t, seed), engine.Rules{Draw: 1})
		require.NoError(t, err)
		assert.Equal(t, band, wins.Difficulty(), "seed %d", seed)
		most = max(most, wins)
	}
	assert.Greater(t, most, SimpleWins(easyWins))
}

func TestTheSimplePlayerWinsOnlyWinnableDeals(t *testing.T) {
	inEveryGame(t, func(t *testing.T, r engine.Rules) {
		for seed := range sample(8) {
			band, err := RateWinnable(t.Context(), dealOf(t, seed), r)
			require.NoError(t, err)
			if band != Hard {
				result, err := oneWorker().Solve(t.Context(), dealOf(t, seed), r)
				require.NoError(t, err)
				require.Equal(t, solver.Winnable, result.Verdict)
			}
		}
	})
}

func TestTheSimplePlayerCannotSeeHiddenCards(t *testing.T) {
	for seed := range 30 {
		p := dealOf(t, seed)
		blind := asSeen(p)
		blind.Stock = engine.NewPile(make([]engine.Card, p.Stock.Len())...)
		assert.Equal(t, newSimplePlayer(drawThree).choose(&p), newSimplePlayer(drawThree).choose(&blind))
	}
}

func TestRatingStopsBetweenAttempts(t *testing.T) {
	_, err := RateWinnable(&fuse{Context: t.Context(), length: attempts / 2, end: context.Canceled}, dealOf(t, 1), drawThree)
	require.ErrorIs(t, err, context.Canceled)
}

func TestRatingRefusesUnseenCards(t *testing.T) {
	_, err := RateWinnable(t.Context(), asSeen(dealOf(t, 1)), drawThree)
	require.ErrorContains(t, err, "unseen")
}
