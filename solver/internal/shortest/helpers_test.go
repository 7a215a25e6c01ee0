package shortest

import (
	"flag"
	"iter"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/referee"
)

var (
	soak     = flag.Int("soak", 0, "the number of positions to compare, in place of a sample")
	soakSeed = flag.Uint64("soak-seed", 0, "another stream of positions")
)

// sample is how many positions a test takes: its own number, a third of that under -short, or one in so many of -soak.
func sample(usual, oneIn int) int {
	switch {
	case *soak > 0:
		return *soak / oneIn
	case testing.Short():
		return usual / 3
	}
	return usual
}

// board reads a position from its foundations onward. A slash ends a line.
func board(tb testing.TB, r engine.Rules, text string) referee.Game {
	reader := notation.Reader{Rules: r}
	p, err := reader.Position(strings.NewReader("Foundations: " + strings.ReplaceAll(text, "/", "\n")))
	require.NoError(tb, err)
	return referee.Game{Position: p, Rules: r}
}

func ample(tb testing.TB, helpers int64) Resources {
	res := Resources{new(budget.Meter), budget.NewPool(helpers), budget.NewPool(math.MaxInt32)}
	res.Meter.Start(tb.Context(), 0, 0)
	return res
}

func beamOf(tb testing.TB, g referee.Game) *beam {
	b, err := newBeam(&g.Position, g.Rules, ample(tb, 0))
	require.NoError(tb, err)
	return b
}

// someWin is a win if narrow beams find one, and otherwise nil. Like the solver's, it brings cards back only if it must.
func someWin(tb testing.TB, g referee.Game) []engine.Move {
	won := engine.Position{Foundations: [...]engine.Rank{engine.King, engine.King, engine.King, engine.King}}
	strict := g.Rules
	strict.WorryBack = false
	win, found, err := guess(tb.Context(), &g.Position, &won, strict, widestGuess)
	if err == nil && !found && g.Rules.WorryBack {
		win, _, err = guess(tb.Context(), &g.Position, &won, g.Rules, widestGuess)
	}
	require.NoError(tb, err, g)
	return win
}

// smallWins yields small games under any rules, each with a win, for ever.
func smallWins(tb testing.TB, stream uint64, sizes ...int) iter.Seq2[referee.Game, []engine.Move] {
	return func(yield func(referee.Game, []engine.Move) bool) {
		for roll := referee.Seeded(*soakSeed<<16 + stream); ; {
			g := referee.Small(roll, referee.AnyRules(roll), referee.Pick(roll, sizes...))
			if win := someWin(tb, g); len(win) > 0 && !yield(g, win) {
				return
			}
		}
	}
}

// proved is the shortest win. It hides the given win behind a longer one, so that the proof must find its own.
func proved(tb testing.TB, g referee.Game, win []engine.Move) []engine.Move {
	tooLong := make([]engine.Move, len(win)+1)
	best, err := Prove(g.Position, g.Rules, tooLong, ample(tb, 0), func(Best) {})
	require.NoError(tb, err, g)
	require.NoError(tb, engine.Verify(g.Position, g.Rules, best.Win), g)
	require.Len(tb, best.Win, best.AtLeast, g)
	return best.Win
}
