package analysis

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/referee"
)

// byTopCards plays a game out, and requires every plan to show a new card with its last move, or else to be the last.
func byTopCards(tb testing.TB, d *dealer.Dealer) (won bool) {
	tb.Helper()
	f := newFairPlayer(tb.Context(), oneWorker())
	for {
		view := d.View()
		next, err := f.plan(view)
		require.NoError(tb, err)
		for _, m := range next.Moves {
			require.Equal(tb, view.Unseen, d.View().Unseen, "the plan goes on past a new card")
			require.NoError(tb, d.Play(m))
		}
		require.Equal(tb, next.shows, len(d.View().Unseen) < len(view.Unseen), view)
		if !next.shows {
			return d.CardsUp() == engine.DeckSize
		}
	}
}

func TestTopCardsWinNearlyAsManySmallGames(t *testing.T) {
	t.Parallel()
	roll, wins, winsByWholeDraws := referee.Seeded(5), 0, 0
	games := sample(160)
	for range games {
		r := referee.AnyRules(roll)
		p := referee.Small(roll, r, 16).Position
		if byTopCards(t, dealerOf(t, p, r, TopCards)) {
			wins++
		}
		if engine.Verify(p, r, fairly(t, p, r)) == nil {
			winsByWholeDraws++
		}
	}
	assert.Greater(t, wins, games/4)
	assert.InEpsilon(t, winsByWholeDraws, wins, 0.05)
}

func TestPlansForTopCardsAskedAfreshNeverCircle(t *testing.T) {
	t.Parallel()
	roll := referee.Seeded(6)
	for range sample(120) {
		r := referee.AnyRules(roll)
		afreshBy(t, dealerOf(t, referee.Small(roll, r, 20).Position, r, TopCards))
	}
	games := []engine.Rules{{Draw: 3, Passes: 3}, drawThree, {Draw: 2, WorryBack: true}}
	for _, r := range games[:min(sample(1), len(games))] {
		afreshBy(t, dealerOf(t, dealOf(t, 2), r, TopCards))
	}
}

// BenchmarkTopCards plays deals by their top cards. It reports the share that is won, and the mean chance that is given
// once the first draw has been made.
func BenchmarkTopCards(b *testing.B) {
	for _, r := range []engine.Rules{drawThree, {Draw: 2}, {Draw: 3, Passes: 3}} {
		b.Run(r.String(), func(b *testing.B) {
			var games, wins, chances float64
			for b.Loop() {
				games++
				d := dealerOf(b, dealOf(b, 300_000_000+int(games)), r, TopCards)
				require.NoError(b, d.Play(engine.Draw()))
				plan, err := TopCards.Advise(b.Context(), oneWorker(), d.View().Position, r)
				require.NoError(b, err)
				chances += plan.Chance
				if byTopCards(b, d) {
					wins++
				}
			}
			b.ReportMetric(100*wins/games, "%won")
			b.ReportMetric(100*chances/games, "%chance")
		})
	}
}
