package prover

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// An escape is a search for a line that gets beyond a jam while it breaks every literal of the jam's clause. The
// argument for the clause is that there is none. That claim covers every line, won or not, so lost games test it too.
type escape struct {
	roll  referee.Dice
	deal  packed.Deal
	jam   order.Events
	waits [order.MaxEvents]order.Events
	seen  map[moment]bool
	limit int
	line  []string
}

type moment struct {
	key  packed.Key
	done order.Events
}

func with(s order.Events, e order.Event) order.Events {
	s[e/64] |= 1 << (e % 64)
	return s
}

// escapes is the check that looks for an escape from each clause, among so many states.
func (a *auditor) escapes(states int) func(clause) {
	e := &escape{roll: a.roll, deal: a.deal, seen: map[moment]bool{}, limit: states}
	e.deal.Off |= packed.CutSafe
	return func(c clause) {
		e.jam, e.waits = a.prover.jam.done(), [order.MaxEvents]order.Events{}
		for _, l := range c {
			e.waits[l.first] = with(e.waits[l.first], l.then)
		}
		clear(e.seen)
		if start := e.deal.Start; e.from(&start, order.Events{uint64(start.Up), uint64(start.Up)}) {
			require.Failf(a, "a line escapes from a jam", "clause: %v\nline: %v\ncuts off: %08b\n%v",
				c, e.line, a.deal.Off, a.game)
		}
	}
}

func (e *escape) from(s *packed.State, done order.Events) bool {
	if !done.Within(&e.jam) {
		return true
	}
	now := moment{s.Key(), done}
	if len(e.seen) >= e.limit || e.seen[now] {
		return false
	}
	e.seen[now] = true
	legal := e.deal.Steps(s)
	steps := make([]packed.Step, 0, 32)
	for step := range (stepSet{legal.Lay, legal.Raise}).all {
		steps = append(steps, step)
		i, last := e.roll(len(steps)), len(steps)-1
		steps[i], steps[last] = steps[last], steps[i]
	}
	for _, step := range steps {
		next := *s
		e.deal.Play(&next, step)
		if after, allowed := e.happen(done, s, &next, step); allowed && e.from(&next, after) {
			e.line = append([]string{step.Card().String() + map[bool]string{true: "^"}[step.GoesUp()]}, e.line...)
			return true
		}
	}
	return false
}

// happen adds a step's events, and reports whether each of them came after all that it waits for.
func (e *escape) happen(done order.Events, s, next *packed.State, step packed.Step) (_ order.Events, allowed bool) {
	allowed = true
	add := func(event order.Event) {
		allowed = allowed && (done.Has(event) || e.waits[event].Within(&done))
		done = with(done, event)
	}
	if next.TurnOversLeft() < s.TurnOversLeft() {
		add(turnOver(e.deal.Start.TurnOversLeft() - s.TurnOversLeft()))
	}
	if step.GoesUp() {
		add(upOf(step.Card()))
	}
	if !s.Out().Has(step.Card()) {
		add(outOf(step.Card()))
	}
	return done, allowed
}

func TestNoLineEscapesAJam(t *testing.T) {
	a, clauses := newAuditor(t, 1), 0
	for range 6000 * *effort {
		g := referee.Small(a.roll, referee.AnyRules(a.roll), referee.Pick(a.roll, 14, 20, 26, 34))
		if a.load(g, a.anyCuts()) {
			check := a.escapes(300)
			a.prove(30, a.roll(2)*a.roll(8), func(c clause) { clauses++; check(c) })
		}
	}
	t.Log(clauses, "clauses")
	require.Greater(t, clauses, 6000)
}

// rareLock has a step that needs a lock set one way only because of another card that is out.
const rareLock = `
Foundations: 8C 3D 9H 5S
Waste: KH JH TD
Stock: 6S
<JS> <QC> <KC> <TS> <QD> <5D> <7S> <7D> QS
<JD> <KD> <TH> <4D> <9D> 8D
JC TC 6D KS
<8S> <9S> QH
9C
-
-
`

// Few jams have a lock in them. So this searches only those that do, and stays a while near any game that has one.
func TestNoLineEscapesALock(t *testing.T) {
	a, clauses := newAuditor(t, 2), 0
	explore := func(g referee.Game, tries int) (found bool) {
		for ; tries > 0 && a.load(g.Nudged(a.roll), a.anyCuts()|packed.CutLocks); tries-- {
			a.prove(30, a.roll(2)*a.roll(8), func(c clause) {
				if a.restsOnLock() {
					clauses, found, g = clauses+1, true, a.game
					a.escapes(1000)(c)
				}
			})
		}
		return found
	}
	rare, err := notation.Parse([]byte(rareLock))
	require.NoError(t, err)
	for range 40 {
		explore(referee.Game{Position: rare, Rules: engine.Rules{Draw: 3, WorryBack: true}}, 10)
	}
	for range 5000 * *effort {
		rules := engine.Rules{Draw: 1 + a.roll(3), FaceUp: a.roll(2) == 0, WorryBack: true}
		if explore(referee.Small(a.roll, rules, referee.Pick(a.roll, 20, 26, 34)), 1) {
			explore(a.game, 40)
		}
	}
	t.Log(clauses, "clauses")
	require.Greater(t, clauses, 200)
}

func (a *auditor) restsOnLock() bool {
	p := a.prover
	jam := &p.jam.past
	steps := jam.wanted(p.deal)
	p.mindLocks = false
	otherwise := p.obstructed(jam, steps)
	p.mindLocks = true
	return otherwise != steps
}
