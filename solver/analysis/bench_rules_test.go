package analysis

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
)

// BenchmarkHonesty plays games under each limit on passes, and sets the mean of their first chances beside the share won.
func BenchmarkHonesty(b *testing.B) {
	const firstSeed = 320_000_001
	for _, r := range limitedGames() {
		name := fmt.Sprintf("draw=%d/faceUp=%t/worryBack=%t/passes=%d", r.Draw, r.FaceUp, r.WorryBack, r.Passes)
		b.Run(name, func(b *testing.B) {
			var chance, won, cards float64
			for seed := firstSeed; b.Loop(); seed++ {
				deal := dealOf(b, seed)
				view := dealerOf(b, deal, r, WholeDraws).View()
				first, _, err := newFairPlayer(b.Context(), oneWorker()).planAndEstimate(&view, hintLayouts)
				require.NoError(b, err)
				out, err := Play(b.Context(), oneWorker(), deal, r, nil)
				require.NoError(b, err)
				chance, won, cards = chance+first.Chance, won+float64(out.Cards/engine.DeckSize), cards+float64(out.Cards)
			}
			b.ReportMetric(100*chance/float64(b.N), "%chance")
			b.ReportMetric(100*won/float64(b.N), "%won")
			b.ReportMetric(cards/float64(b.N), "cards")
		})
	}
}

func limitedGames() (games []engine.Rules) {
	for _, draw := range []int{1, 2, 3, 5} {
		for _, faceUp := range []bool{false, true} {
			for _, passes := range []int{1, 2, 3, 4, 6, 10} {
				games = append(games, engine.Rules{Draw: draw, Passes: passes, FaceUp: faceUp})
			}
		}
		games = append(games, engine.Rules{Draw: draw, Passes: 3, WorryBack: true})
	}
	return games
}
