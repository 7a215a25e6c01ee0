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
	for seed := 1; seed <= 12; seed++ {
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
		for seed := range 10 {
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

// A countdown is a context that is cancelled once it has been asked so many times.
type countdown struct {
	context.Context
	left *int
}

func (c countdown) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestRatingStopsBetweenAttempts(t *testing.T) {
	_, err := RateWinnable(countdown{t.Context(), new(attempts / 2)}, dealOf(t, 1), drawThree)
	require.ErrorIs(t, err, context.Canceled)
}

func TestRateRefusesUnseenCards(t *testing.T) {
	_, err := RateWinnable(t.Context(), asSeen(dealOf(t, 1)), drawThree)
	require.ErrorContains(t, err, "unseen")
}
