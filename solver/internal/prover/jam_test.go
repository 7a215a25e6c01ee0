package prover

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// An escape is a search for a line that gets beyond a jam, or meets a lower goal, while it breaks every literal of the jam's
// clause. The argument for the clause is that there is none. That claim covers every line, won or not, so lost games test
// it too.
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

// confines is the events that a line can make while it breaks the latest clause. For a lock, that is all but its last.
func (a *auditor) confines() order.Events {
	if !a.restsOnLock() {
		return a.prover.jam.done()
	}
	l := a.prover.locks.lock
	last := with(order.Events{}, eventOf(l[len(l)-1].step))
	return order.Events{^last[0], ^last[1]}
}

func (a *auditor) restsOnLock() bool { return a.prover.meetsGoal(&a.prover.attempt.past) }

// escapes is the check that looks for an escape from each clause, among so many states.
func (a *auditor) escapes(states int) func(clause) {
	e := &escape{roll: a.roll, deal: a.deal, seen: map[moment]bool{}, limit: states}
	e.deal.Off |= packed.CutSafe
	return func(c clause) {
		e.jam, e.waits = a.confines(), [order.MaxEvents]order.Events{}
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
	scores := e.deal.Goal < packed.EveryCard && s.Up.Len() >= int(e.deal.Goal) && e.waits[eventOf(scoring)].Within(&done)
	if scores || !done.Within(&e.jam) {
		return true
	}
	now := moment{s.Key(), done}
	if len(e.seen) >= e.limit || e.seen[now] {
		return false
	}
	e.seen[now] = true
	legal := e.deal.Steps(s)
	steps := make([]packed.Step, 0, 32)
	for step := range (packed.StepSet{Lay: legal.Lay, Raise: legal.Raise}).All {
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
