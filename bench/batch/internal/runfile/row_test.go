package runfile

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/bench/stats"
)

func value(best, bound int, line string) *Value {
	return &Value{stats.Bounded{Best: best, Bound: bound}, line}
}

func TestTightenKeepsTheBetterLineAndTheCloserBound(t *testing.T) {
	for name, c := range map[string]struct{ a, b, want *Value }{
		"one alone":          {value(99, 90, "a"), nil, value(99, 90, "a")},
		"less is better":     {value(99, 90, "a"), value(105, 95, "b"), value(99, 95, "a")},
		"more is better":     {value(17, 52, "a"), value(12, 30, "b"), value(17, 30, "a")},
		"the two meet":       {value(99, 90, "a"), value(105, 99, "b"), value(99, 99, "a")},
		"an exact one":       {value(95, 95, "a"), value(105, 95, "b"), value(95, 95, "a")},
		"too far apart":      {value(99, 90, "a"), value(105, 100, "b"), nil},
		"two that are exact": {value(3, 3, ""), value(4, 4, ""), nil},
	} {
		for _, pair := range [][2]*Value{{c.a, c.b}, {c.b, c.a}} {
			got, agree := Tighten(pair[0], pair[1])
			assert.Equal(t, c.want, got, name)
			assert.Equal(t, c.want != nil, agree, name)
		}
	}
}
