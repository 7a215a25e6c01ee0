package shortest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

const allCuts = endOfCuts - 1

// requirePar searches with some cuts switched off, and requires a win of the par, or no win if the par is toBeat. With few
// cuts even a small game can be large, so the search may not finish. Its bound must hold all the same.
func requirePar(t *testing.T, g referee.Game, off cuts, par, toBeat length, mostNodes int64) (nodes int64, finished bool) {
	t.Helper()
	b := beamOf(t, g)
	b.Meter.Start(t.Context(), 0, mostNodes)
	b.game.switchedOff, b.toBeat = off, toBeat
	atLeast := b.runAt(secondProof)
	require.LessOrEqual(t, atLeast, par, "without the cuts %b: %v", off, g)
	require.GreaterOrEqual(t, b.toBeat, par, "without the cuts %b: %v", off, g)
	if b.line != nil {
		win, err := b.bestWin()
		require.NoError(t, err, g)
		require.NoError(t, engine.Verify(g.Position, g.Rules, win), g)
	}
	return b.Meter.Nodes(), atLeast == b.toBeat
}

// refereesPar is the par by breadth-first search, or toBeat if no win is shorter than that.
func refereesPar(g referee.Game, toBeat length) (par length, finished bool) {
	win, finished := g.Shorter(int(toBeat), 1500)
	if win == nil {
		return toBeat, finished
	}
	return length(len(win)), true
}

// TestSoakCutsAloneAndTogether asks the referee first, so that it also catches a cut which hides every win. A cut that is
// wrong only beside another, or only without it, shows in the random mixes.
func TestSoakCutsAloneAndTogether(t *testing.T) {
	t.Parallel()
	const mostExtraMoves = 9
	roll := referee.Seeded(*soakSeed<<16 + 5)
	searches, unfinished := 0, 0
	for left := sample(450, 10); left > 0; {
		g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, 10, 12, 14))
		toBeat := length(engine.DeckSize - g.Position.CardsUp() + mostExtraMoves)
		par, finished := refereesPar(g, toBeat)
		if _, tooLarge := newBeam(&g.Position, g.Rules, Resources{}); !finished || tooLarge != nil {
			continue
		}
		left--
		mixes := []cuts{0, allCuts}
		for cut := cuts(1); cut < endOfCuts; cut <<= 1 {
			mixes = append(mixes, referee.Pick(roll, cut, cut, allCuts&^cut, cuts(roll(int(endOfCuts)))))
		}
		for _, off := range mixes {
			// With no move to spare, a bound that is one too high loses the win.
			_, finished := requirePar(t, g, off, par, min(par+length(referee.Pick(roll, 1, 1, 3)), toBeat), 20_000)
			searches++
			unfinished += packed.OneIf(!finished)
		}
	}
	t.Logf("%d searches, of which %d did not finish", searches, unfinished)
	require.Less(t, unfinished, searches/20)
}

// TestEachCutSavesNodes shows that each switch works, without which the test above would compare nothing.
func TestEachCutSavesNodes(t *testing.T) {
	t.Parallel()
	nodes := map[cuts]int64{}
	for roll, left := referee.Seeded(6), 12; left > 0; {
		g := referee.Small(roll, engine.Rules{Draw: 1, WorryBack: true}, 20)
		win := someWin(t, g)
		if win == nil {
			continue
		}
		left--
		par := length(len(proved(t, g, win)))
		for off := cuts(0); off < endOfCuts; off = max(off<<1, 1) {
			n, _ := requirePar(t, g, off, par, par+2, 100_000)
			nodes[off] += n
		}
	}
	for cut := cuts(1); cut < endOfCuts; cut <<= 1 {
		if cut != cutLost { // which pays only in the next test's kind of game
			assert.Greater(t, nodes[cut], nodes[0], "cut %b", cut)
		}
	}
}

func TestDroppingLostStatesLetsANarrowBeamWinADealWithFewWins(t *testing.T) {
	found := map[cuts]bool{}
	for _, off := range []cuts{0, cutLost} {
		b := beamOf(t, referee.Deal(23400906, engine.Rules{Draw: 1}))
		b.game.switchedOff = off
		b.runAt(firstGuess)
		found[off] = b.toBeat < never
	}
	assert.Equal(t, map[cuts]bool{0: true, cutLost: false}, found)
}

// TestTheTollsOfTheExample keeps toll.go and the manual true.
func TestTheTollsOfTheExample(t *testing.T) {
	g := board(t, drawThree, "TC QD TH TS/Stock: KS KC KD KH/-/<JH> QS/<JS> QH/<JC> QC/-/-/-")
	set := func(rank engine.Rank, suits ...engine.Suit) (cards packed.Set) {
		for _, suit := range suits {
			cards |= packed.Pack(engine.NewCard(rank, suit)).Set()
		}
		return cards
	}
	want := tolls{singles: set(engine.Queen, engine.Clubs)}
	want.add(set(engine.Queen, engine.Spades, engine.Hearts))
	want.add(set(engine.King, engine.Hearts, engine.Diamonds))
	root, _ := beamOf(t, g).game.root()
	assert.Equal(t, want, root.tolls)

	par, finished := refereesPar(g, root.atLeast+1)
	require.True(t, finished)
	assert.Equal(t, par, root.atLeast)
}
