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
	const mostCards, mostDetours = 22, 20
	roll, won, lost := referee.Seeded(*soakSeed<<16+2), 0, 0
	var stud []referee.Game
	placeOf := map[shape]int{}
	for won+lost < sample(3000, 2) {
		g := referee.Small(roll, referee.AnyRules(roll), mostCards)
		if len(stud) >= 10 && roll(30) > 0 {
			g = stud[max(roll(len(stud)), roll(len(stud)))].Altered(roll, mostCards)
		}
		m := ample(t, 0)
		m.Meter.Start(t.Context(), 0, 10_000)
		b, tooLarge := newBeam(&g.Position, g.Rules, m)
		if tooLarge != nil {
			continue
		}
		b.limit = b.game.start().cost + mostDetours
		b.run(breadthOf(firstGuess))
		if b.run(breadthOf(secondProof)) < b.limit {
			continue
		}
		every := everyStep{game: &b.game, limit: b.limit, costs: map[place]length{}}
		require.False(t, every.beats(every.start()), g)
		switch {
		case every.gaveUp():
		case b.line == nil:
			lost++
		default:
			won++
			_, err := b.game.moves(b.line, b.limit)
			require.NoError(t, err, g)
			if at, seen := placeOf[shapeOf(&b.game, b.line)]; seen {
				stud[at] = g
			} else {
				placeOf[shapeOf(&b.game, b.line)], stud = len(stud), append(stud, g)
			}
		}
	}
	t.Logf("%d won, in %d shapes; %d with no win of under %d extra moves", won, len(stud), lost, mostDetours)
	require.Greater(t, len(stud), 50)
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
		if laid, raised = laid|c.Set()&s.Loose, raised|c.Set()&s.Up; ends {
			laid, raised, showing = 0, 0, s.Showing()
		}
	}
	return sh
}

// everyStep searches the states without legs, tolls or the closure.
type everyStep struct {
	*game
	limit length
	costs map[place]length
}

type place struct {
	key   packed.Key
	seats seats
}

func (e *everyStep) gaveUp() bool { return len(e.costs) > 5000 }

func (e *everyStep) beats(s state) bool {
	e.raiseSafe(&s, nil)
	plainly := e.Talon.DrawsFor(s.Places().Len()-s.Cursor()) + (e.Blockers &^ s.Out()).Len()
	here := place{s.Key(), s.seats}
	if cost, seen := e.costs[here]; seen && cost <= s.cost || s.cost+length(plainly) >= e.limit || e.gaveUp() {
		return false
	}
	e.costs[here] = s.cost
	after := func(step packed.Step) state {
		next := s
		if s.Talon.Has(step.Card()) {
			next.cost += length(e.Talon.DrawsTo(&s.State, e.PlaceOf(step.Card())))
		}
		e.play(&next, step)
		return next
	}
	steps := e.Steps(&s.State)
	for c := range (steps.Raise | steps.Lay).All {
		if steps.Raise.Has(c) && e.beats(after(packed.Raise(c))) || steps.Lay.Has(c) && e.beats(after(packed.Lay(c))) {
			return true
		}
	}
	return s.Won()
}
