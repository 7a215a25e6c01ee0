package oracle

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/search"
)

// The oracle loads the rest of a deal from a packed state, which no other stage does. So it is asked at states far from the
// start, and held to a search of the whole deal's own tables.
func TestAnOracleCallsNoWinnableStateLostAndFewLostOnesWinnable(t *testing.T) {
	roll, o := referee.Seeded(1), New()
	complete := search.NewComplete(budget.NewPool(0), budget.NewPool(1<<24))
	var meter budget.Meter
	var won, lost, found, beyondClosure int
	for seed := range 6000 {
		r := referee.AnyRules(roll)
		g := referee.Pick(roll, referee.Small(roll, r, 24), referee.Small(roll, r, 32), referee.Deal(seed, r))
		d := packed.Deal{Off: referee.Pick(roll, 0, packed.CutCursor)}
		if d.Load(&g.Position, g.Rules) != nil {
			continue // too large for a key
		}
		d.Goal -= packed.Goal(referee.Pick(roll, 0, 0, roll(12)))
		s := d.Start
		for range roll(30) {
			if steps := slices.Collect(d.Steps(&s).All); len(steps) > 0 {
				d.Play(&s, referee.Pick(roll, steps...))
			}
		}
		meter.Start(t.Context(), 0, 0)
		complete.StartAt(&d, &s)
		switch outcome, isLost := complete.Run(&meter, 1000), o.IsLost(&d, &s); outcome {
		case packed.Won:
			won++
			require.False(t, isLost, "%+v of %v", s, g)
		case packed.Lost:
			lost, found = lost+1, found+packed.OneIf(isLost)
			beyondClosure += packed.OneIf(isLost && !d.Hopeless(&s))
		case packed.Undecided:
		}
		complete.Release()
	}
	t.Log(won, "won, and", found, "of", lost, "losses found, of which", beyondClosure, "are beyond the closure")
	require.Greater(t, won, 1000)
	require.Greater(t, beyondClosure, 100)
	require.Greater(t, found, lost*9/10)
}
