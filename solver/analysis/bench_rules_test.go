package analysis

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
)

const firstHonestySeed = 330_000_001

// BenchmarkHonesty plays games under each limit on passes, and sets the mean of their first chances beside the share won. It then
// does the same by tenths, for the chances of every 24th decision in all of those games.
func BenchmarkHonesty(b *testing.B) {
	var midGame tenths
	for _, r := range limitedGames() {
		b.Run(nameOf(r), func(b *testing.B) {
			var first, wins float64
			for seed := firstHonestySeed; b.Loop(); seed++ {
				chances, won := statedChances(b, seed, r)
				first, wins = first+chances[0], wins+won
				for _, chance := range chances[1:] {
					midGame.add(chance, won == 1)
				}
			}
			b.ReportMetric(100*first/float64(b.N), "%chance")
			b.ReportMetric(100*wins/float64(b.N), "%won")
		})
	}
	midGame.log(b)
}

// statedChances plays a game as Play does. It gives the first chance, and those of some later decisions that the seed picks.
func statedChances(b *testing.B, seed int, r engine.Rules) (chances []float64, won float64) {
	f, d := newFairPlayer(b.Context(), oneWorker()), dealerOf(b, dealOf(b, seed), r, WholeDraws)
	for decision, goesOn := 0, true; goesOn; decision++ {
		view := d.View()
		plan, err := f.plan(view)
		require.NoError(b, err)
		if decision == 0 || (seed+decision)%24 == 0 && len(view.Unseen) > 1 {
			estimate, err := f.estimate(view.After(plan.Moves), hintLayouts)
			require.NoError(b, err)
			chances = append(chances, estimate.Chance)
		}
		require.NoError(b, d.Play(plan.Moves...))
		goesOn = plan.shows
	}
	return chances, float64(d.CardsUp() / engine.DeckSize)
}

// BenchmarkOwnMistakes counts the mistakes that a review finds in the player's own games.
func BenchmarkOwnMistakes(b *testing.B) {
	for _, r := range limitedGames() {
		b.Run(nameOf(r), func(b *testing.B) {
			mistakes := 0
			for seed := firstHonestySeed; b.Loop(); seed++ {
				mistakes += ownMistakes(b, seed, r)
			}
			b.ReportMetric(float64(mistakes), "mistakes")
		})
	}
}

func nameOf(r engine.Rules) string {
	return fmt.Sprintf("draw=%d/faceUp=%t/worryBack=%t/passes=%d", r.Draw, r.FaceUp, r.WorryBack, r.Passes)
}

// limitedGames has the other draws too, under a limit that is played as none.
func limitedGames() (games []engine.Rules) {
	for _, draw := range []int{1, 3} {
		for _, faceUp := range []bool{false, true} {
			for _, passes := range []int{1, 2, 3, 4, 6, 10, 50} {
				games = append(games, engine.Rules{Draw: draw, Passes: passes, FaceUp: faceUp})
			}
		}
		games = append(games, engine.Rules{Draw: draw, Passes: 3, WorryBack: true})
	}
	return append(games, engine.Rules{Draw: 2, Passes: 50}, engine.Rules{Draw: 5, Passes: 50})
}
