package analysis

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/sight"
)

func topCardDealer(p engine.Position, r engine.Rules) dealer.Dealer {
	d := dealer.New(p, r)
	d.TopOnly = true
	return d
}

func viewBy(tb testing.TB, d *dealer.Dealer) sight.View {
	tb.Helper()
	view, err := d.View()
	require.NoError(tb, err)
	return view
}

// byTopCards plays a game out, and requires every plan to show a new card with its last move, or else to be the last.
func byTopCards(tb testing.TB, d dealer.Dealer) (won bool) {
	tb.Helper()
	f := newFairPlayer(tb.Context(), oneWorker())
	for {
		view := viewBy(tb, &d)
		next, err := f.plan(view)
		require.NoError(tb, err)
		for _, m := range next.moves {
			require.Equal(tb, view.Unseen, viewBy(tb, &d).Unseen, "the plan goes on past a new card")
			require.NoError(tb, d.Play(m))
		}
		require.Equal(tb, next.shows, len(viewBy(tb, &d).Unseen) < len(view.Unseen), view)
		if !next.shows {
			return d.CardsUp() == engine.DeckSize
		}
	}
}

func TestTopCardsWinNearlyAsManySmallGames(t *testing.T) {
	t.Parallel()
	roll, wins, winsByWholeDraws := referee.Seeded(5), 0, 0
	for range 400 {
		r := referee.AnyRules(roll)
		p := referee.Small(roll, r, 16).Position
		if byTopCards(t, topCardDealer(p, r)) {
			wins++
		}
		if engine.Verify(p, r, fairly(t, p, r)) == nil {
			winsByWholeDraws++
		}
	}
	t.Log(wins, winsByWholeDraws)
	assert.Greater(t, wins, 100)
	assert.InEpsilon(t, winsByWholeDraws, wins, 0.05)
}

func TestPlansForTopCardsAskedAfreshNeverCircle(t *testing.T) {
	t.Parallel()
	roll := referee.Seeded(6)
	for range 400 {
		r := referee.AnyRules(roll)
		afreshBy(t, topCardDealer(referee.Small(roll, r, 20).Position, r))
	}
	for _, r := range []engine.Rules{drawThree, {Draw: 2, WorryBack: true}, {Draw: 3, Passes: 3}} {
		afreshBy(t, topCardDealer(dealOf(t, 2), r))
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
				d := topCardDealer(dealOf(b, 300_000_000+int(games)), r)
				require.NoError(b, d.Play(engine.Draw()))
				plan, err := TopCards.Advise(b.Context(), oneWorker(), viewBy(b, &d).Position, r)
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
