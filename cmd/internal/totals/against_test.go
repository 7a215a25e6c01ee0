package totals

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/bench"
)

func TestARatioIsFasterOrSlowerOnlyBeyondItsNoise(t *testing.T) {
	for ratio, want := range map[float64]string{
		2:   "2.00 times\t1.60 to 2.50\tfaster\n",
		1.2: "1.20 times\t0.96 to 1.50\twithin the noise\n",
		0.9: "0.90 times\t0.72 to 1.12\twithin the noise\n",
		0.4: "0.40 times\t0.32 to 0.50\tslower\n",
	} {
		var text strings.Builder
		ratios(&text, []bench.Pair{{Speedup: &bench.Speedup{Ratio: ratio, Noise: 0.25}}})
		assert.Contains(t, text.String(), want)
	}
}
