package shortest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

func TestSoakEndgamesAgainstBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	roll, bringingBack := referee.Seeded(*soakSeed<<16+9), 0
	for left := sample(900, 10); left > 0; {
		r := referee.AnyRules(roll)
		r.WorryBack = true
		g := referee.Small(roll, r, referee.Pick(roll, 8, 10, 12))
		toBeat := length(engine.DeckSize - g.Position.CardsUp() + 9)
		par, finished := refereesPar(g, toBeat)
		b, tooLarge := newBeam(&g.Position, g.Rules, ample(t, 0))
		b.Meter.Start(t.Context(), 0, 2000)
		b.toBeat = toBeat
		if !finished || tooLarge != nil || !b.solveEndgame() {
			continue
		}
		left--
		require.Equal(t, par, b.toBeat, g)
		if par < toBeat {
			win, err := b.bestWin()
			require.NoError(t, err, g)
			require.NoError(t, engine.Verify(g.Position, g.Rules, win), g)
			bringingBack += packed.OneIf(bringsBack(win))
		}
	}
	assert.Positive(t, bringingBack)
}

// Breadth-first search cannot reach a par that needs many cards back, so there the beam is the check.
func TestAnEndgameAgreesWithTheBeamWhereCardsMustComeBack(t *testing.T) {
	t.Parallel()
	for roll, left := referee.Seeded(*soakSeed<<16+10), sample(45, 200); left > 0; {
		r := referee.AnyRules(roll)
		r.WorryBack = true
		g := referee.Small(roll, r, 16)
		win := someWin(t, g)
		if !bringsBack(win) {
			continue
		}
		left--
		par := length(len(proved(t, g, win)))
		requirePar(t, g, 0, par, par+1, 100_000)
	}
}

func TestWorryBackNeverMakesTheBestWinSoFarLonger(t *testing.T) {
	t.Parallel()
	g := referee.Deal(3, drawThree)
	win := someWin(t, g)
	lengths := map[int]bool{}
	for _, nodes := range []int64{1000, 60_000, 120_000} {
		soFar := func(worryBack bool) int {
			res := ample(t, 0)
			res.Meter.Start(t.Context(), 0, nodes)
			best, err := Prove(g.Position, engine.Rules{Draw: 3, WorryBack: worryBack}, append(win, engine.Draw()), res, func(Best) {})
			require.NoError(t, err)
			return len(best.Win)
		}
		without := soFar(false)
		lengths[without] = true
		assert.LessOrEqual(t, soFar(true), without, nodes)
	}
	assert.Greater(t, len(lengths), 1, "the limits must fall on both sides of an improvement")
}
