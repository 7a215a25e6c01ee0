package search

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// anyGuide makes some cards wait for others, whether or not any line could keep to that.
func anyGuide(roll referee.Dice) *packed.Guide {
	g, anyCard := new(packed.Guide), func() packed.Card { return packed.Card(roll(packed.Deck.Len())) }
	for range 20 {
		c := anyCard()
		g.Waiting.Out |= c.Set()
		g.Out[c].Out |= anyCard().Set()
	}
	return g
}

// A claim that outlived a restart would hide its state, and a win would be missed.
func TestRestartsUnderAnyGuideChangeNoVerdict(t *testing.T) {
	r, roll := newRig(t, plenty), referee.Seeded(11)
	restarted := map[packed.Outcome]int{}
	for range 4000 * *effort {
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 22, 28))
		d := packed.Deal{Off: referee.Pick(roll, 0, 0, packed.CutClosure, laterCuts)}
		if d.Load(&g.Position, g.Rules) != nil {
			continue // too large for a key
		}
		r.m.Start(t.Context(), 0, 0)
		r.Start(&d)
		want := r.Run(&r.m, 500)
		r.Release()
		if want == packed.Undecided {
			continue
		}
		r.Start(&d)
		got, turn := packed.Undecided, int64(1)
		for ; got == packed.Undecided; turn += 1 + turn/2 {
			r.Follow(anyGuide(roll))
			got = r.Run(&r.m, turn)
		}
		require.Equal(t, want, got, g)
		if got == packed.Won {
			_, err := d.Expand(r.AppendLine(nil))
			require.NoError(t, err, g)
		}
		r.Release()
		restarted[got] += packed.OneIf(turn > 10)
	}
	require.Greater(t, min(restarted[packed.Won], restarted[packed.Lost]), 200)
}
