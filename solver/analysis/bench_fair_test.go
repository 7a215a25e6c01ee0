package analysis

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/sight"
)

var (
	firstSeed = flag.Int("from", 1, "the first seed of the fair player's benchmarks")
	draw      = flag.Int("draw", 3, "their draw")
	passes    = flag.Int("passes", 0, "their passes")
)

// someViews plays a game, and gives the view at every sixth of its decisions. Which those are does not hang on the game.
func someViews(b *testing.B, seed int) (views []sight.View, won bool) {
	r := engine.Rules{Draw: *draw, Passes: *passes}
	f, d := newFairPlayer(b.Context(), oneWorker()), dealer.New(dealOf(b, seed), r)
	for decision, goesOn := seed, true; goesOn; decision++ {
		view, err := d.View()
		require.NoError(b, err)
		if decision%6 == 0 && len(view.Unseen) > 0 {
			views = append(views, view)
		}
		next, err := f.plan(view)
		require.NoError(b, err)
		require.NoError(b, d.Play(next.moves...))
		goesOn = next.shows
	}
	return views, d.CardsUp() == engine.DeckSize
}

// BenchmarkChance sets the chances of hints beside what became of their games, and times those hints.
func BenchmarkChance(b *testing.B) {
	var tenths [10]struct{ hints, chance, won float64 }
	times := []time.Duration{}
	for seed := *firstSeed; b.Loop(); seed++ {
		views, won := someViews(b, seed)
		for _, view := range views {
			start := time.Now()
			advice, err := Hint(b.Context(), oneWorker(), view.Position, view.Rules, 100)
			require.NoError(b, err)
			times = append(times, time.Since(start))
			tenth := &tenths[min(int(10*advice.Plan.Chance), 9)]
			if tenth.hints, tenth.chance = tenth.hints+1, tenth.chance+advice.Plan.Chance; won {
				tenth.won++
			}
		}
	}
	for i, t := range tenths {
		b.Logf("from %d0%%: %.0f hints, mean chance %.1f%%, won %.1f%%", i, t.hints, 100*t.chance/t.hints, 100*t.won/t.hints)
	}
	slices.Sort(times)
	b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms/hint")
	b.ReportMetric(1000*times[len(times)*99/100].Seconds(), "p99-ms/hint")
}

// BenchmarkAfresh compares the games that are played through with those in which every move is asked for afresh.
func BenchmarkAfresh(b *testing.B) {
	r, wins := engine.Rules{Draw: *draw, Passes: *passes}, figures{}
	for seed := *firstSeed; b.Loop(); seed++ {
		p := dealOf(b, seed)
		through, anew := engine.Verify(p, r, fairly(b, p, r)) == nil, engine.Verify(p, r, afresh(b, p, r)) == nil
		wins[fmt.Sprintf("play-%t-afresh-%t", through, anew)]++
	}
	for unit, games := range wins {
		b.ReportMetric(float64(games), unit)
	}
}
