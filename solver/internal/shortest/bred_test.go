package shortest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// TestSoakBredPositionsAgainstEveryStep checks losses as well as wins, since a fault in the legs can hide every win.
// Random positions seldom need the odder steps, so it keeps one for each shape of shortest win, and alters those.
func TestSoakBredPositionsAgainstEveryStep(t *testing.T) {
	t.Parallel()
	const mostCards, mostExtraMoves = 22, 20
	roll, won, lost := referee.Seeded(*soakSeed<<16+2), 0, 0
	var kept []referee.Game
	indexOf := map[shape]int{}
	for won+lost < sample(3000, 2) {
		g := referee.Small(roll, referee.AnyRules(roll), mostCards)
		if len(kept) >= 10 && roll(30) > 0 {
			g = kept[max(roll(len(kept)), roll(len(kept)))].Altered(roll, mostCards)
		}
		res := ample(t, 0)
		res.Meter.Start(t.Context(), 0, 10_000)
		b, tooLarge := newBeam(&g.Position, g.Rules, res)
		if tooLarge != nil {
			continue
		}
		b.toBeat = b.game.start().cost + mostExtraMoves
		b.runAt(firstGuess)
		if b.runAt(secondProof) < b.toBeat {
			continue
		}
		every := everyStep{game: &b.game, toBeat: b.toBeat, costs: map[exactKey]length{}}
		require.False(t, every.beats(every.start()), g)
		switch {
		case every.gaveUp():
		case b.line == nil:
			lost++
		default:
			won++
			_, err := b.bestWin()
			require.NoError(t, err, g)
			if at, seen := indexOf[shapeOf(&b.game, b.line)]; seen {
				kept[at] = g
			} else {
				indexOf[shapeOf(&b.game, b.line)], kept = len(kept), append(kept, g)
			}
		}
	}
	t.Logf("%d won, in %d shapes; %d with no win of under %d extra moves", won, len(kept), lost, mostExtraMoves)
	require.Greater(t, len(kept), 50)
	require.Greater(t, lost, won/20)
}

// A shape counts the rare things in a win, each up to a few.
type shape struct {
	returns, hops, hopsOntoNew, laidAndRaised, raisedAndReturned, twiceRunning int
}

func shapeOf(g *game, line []packed.Step) (sh shape) {
	count := func(n *int, happens bool) {
		if happens {
			*n = min(*n+1, 3)
		}
	}
	s := g.start()
	var laid, raised packed.Set // in this leg
	showing := s.Showing()      // when it began
	for i, step := range line {
		c := step.Card()
		ends := s.Talon.Has(c) || s.Talon == 0 && c == (^s.Up).First()
		count(&sh.twiceRunning, i > 0 && line[i-1].Card() == c)
		count(&sh.returns, s.Up.Has(c))
		count(&sh.laidAndRaised, step.GoesUp() && laid.Has(c))
		count(&sh.raisedAndReturned, !step.GoesUp() && raised.Has(c))
		hopped := g.play(&s, step) != 0
		count(&sh.hops, hopped)
		count(&sh.hopsOntoNew, hopped && !showing.Has(c.Twin()))
		laid |= c.Set() & s.Loose
		raised |= c.Set() & s.Up
		if ends {
			laid, raised, showing = 0, 0, s.Showing()
		}
	}
	return sh
}

// everyStep searches the states without legs, tolls or the relaxed game.
type everyStep struct {
	*game
	toBeat length
	costs  map[exactKey]length
}

type exactKey struct {
	key         packed.Key
	whichParent whichParent
}

func (e *everyStep) gaveUp() bool { return len(e.costs) > 5000 }

func (e *everyStep) beats(s state) bool {
	e.raiseSafe(&s, nil)
	plainly := e.Talon.DrawsFor(s.Places().Len()-s.Cursor()) + (e.Blockers &^ s.Out()).Len()
	here := exactKey{s.Key(), s.whichParent}
	if cost, seen := e.costs[here]; seen && cost <= s.cost || s.cost+length(plainly) >= e.toBeat || e.gaveUp() {
		return false
	}
	e.costs[here] = s.cost
	after := func(step packed.Step) state {
		next := s
		next.cost += e.drawsTo(&s, step.Card())
		e.play(&next, step)
		return next
	}
	for step := range e.Steps(&s.State).All {
		if e.beats(after(step)) {
			return true
		}
	}
	return s.Won()
}
