package runfile

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTightenKeepsTheBetterLineAndTheCloserBound(t *testing.T) {
	for name, c := range map[string]struct{ a, b, want *Value }{
		"one alone":          {&Value{99, 90, "a"}, nil, &Value{99, 90, "a"}},
		"less is better":     {&Value{99, 90, "a"}, &Value{105, 95, "b"}, &Value{99, 95, "a"}},
		"more is better":     {&Value{17, 52, "a"}, &Value{12, 30, "b"}, &Value{17, 30, "a"}},
		"the two meet":       {&Value{99, 90, "a"}, &Value{105, 99, "b"}, &Value{99, 99, "a"}},
		"an exact one":       {&Value{95, 95, "a"}, &Value{105, 95, "b"}, &Value{95, 95, "a"}},
		"too far apart":      {&Value{99, 90, "a"}, &Value{105, 100, "b"}, nil},
		"two that are exact": {&Value{3, 3, ""}, &Value{4, 4, ""}, nil},
	} {
		for _, pair := range [][2]*Value{{c.a, c.b}, {c.b, c.a}} {
			got, agree := Tighten(pair[0], pair[1])
			assert.Equal(t, c.want, got, name)
			assert.Equal(t, c.want != nil, agree, name)
		}
	}
}
