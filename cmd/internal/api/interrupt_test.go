package api

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/solver"
)

// A countdown is a context that is cancelled once it has been polled so many times.
type countdown struct {
	context.Context
	cancel context.CancelFunc
	left   atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestACancelledRequestNeverPassesForAnswered(t *testing.T) {
	requests := map[string][]string{
		"solve":   {`"seed": 2`, `"seed": 2, "shortest": true`, `"seed": 1, "score": true, "passes": 3, "expect": "winnable"`},
		"hint":    {`"seed": 2, "worry_back": true`},
		"explain": {`"seed": 1`, `"seed": 2, "moves": "8C:6-4 draw", "fair": true`},
		"play":    {`"seed": 12`},
		"plan":    {`"seed": 2`},
		"rate":    {`"seed": 12`, `"seed": 2, "passes": 1, "draw": 1, "shortest": true`},
		"verify":  {`"seed": 2, "moves": "draw"`},
		"deal":    {`"seed": 2`},
		"table":   {`"seed": 2`},
		"find":    {`"draw": 24, "passes": 1, "difficulty": "easy", "count": 1000`},
	}
	require.ElementsMatch(t, slices.Collect(maps.Keys(commands)), slices.Collect(maps.Keys(requests)))
	untimed := Answerer{Most: solver.Options{Workers: 1, Memory: 64 << 20}}
	for name, variants := range requests {
		moments := []int64{0}
		if _, searches := commands[name].(search); searches {
			moments = []int64{0, 2, 6}
		}
		for _, keys := range variants {
			for _, polls := range moments {
				ctx := new(countdown)
				ctx.Context, ctx.cancel = context.WithCancel(t.Context())
				ctx.left.Store(polls)
				if polls == 0 {
					ctx.cancel()
				} else if name == "find" { // which polls a context of its own, and would never finish
					time.AfterFunc(time.Duration(polls)*time.Millisecond, ctx.cancel)
				}
				reply := untimed.Ask(ctx, fmt.Appendf(nil, `{"id": 7, "command": %q, %s}`, name, keys))
				require.ErrorIs(t, reply.Err, ErrInterrupted, "%s %s after %d polls", name, keys, polls)
				assert.JSONEq(t, `{"id": 7, "error": "the request was interrupted before it was answered"}`, string(reply.JSON))
			}
		}
	}
}
