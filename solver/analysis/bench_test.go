package analysis

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
)

// overWinnableSeeds times a measurement of each of the first b.N winnable seeds, and reports the means of its figures.
func overWinnableSeeds(b *testing.B, measure func(*testing.B, engine.Position, engine.Rules, []engine.Move) figures) {
	for _, r := range everyGame[:5] {
		b.Run(r.String(), func(b *testing.B) {
			sums := figures{}
			b.StopTimer()
			for p, win := range winsBy(b, oneWorker(), r, b.N) {
				b.StartTimer()
				for unit, n := range measure(b, p, r, win) {
					sums[unit] += n
				}
				b.StopTimer()
			}
			for unit, sum := range sums {
				b.ReportMetric(float64(sum)/float64(b.N), unit)
			}
		})
	}
}

type figures map[string]int // by unit

func BenchmarkShorten(b *testing.B) {
	overWinnableSeeds(b, func(b *testing.B, p engine.Position, r engine.Rules, win []engine.Move) figures {
		return figures{"moves-before": len(win), "moves": len(shortened(b, p, r, win))}
	})
}

func BenchmarkHint(b *testing.B) {
	s := oneWorker()
	overWinnableSeeds(b, func(b *testing.B, p engine.Position, r engine.Rules, _ []engine.Move) figures {
		_, err := WholeDraws.Hint(b.Context(), s, p, r, 0)
		require.NoError(b, err)
		return nil
	})
}

func BenchmarkRate(b *testing.B) {
	overWinnableSeeds(b, func(b *testing.B, p engine.Position, r engine.Rules, _ []engine.Move) figures {
		band, err := RateWinnable(b.Context(), p, r)
		require.NoError(b, err)
		return figures{"%-" + string(band): 100}
	})
}
