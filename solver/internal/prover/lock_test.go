package prover

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

// stray is an attempt that makes any step that has a snapshot. It runs into far more locks than a greedy one.
func (a *auditor) stray() []packed.Step {
	p := a.prover
	p.attempt = attempt{past: p.startingPast(), broughtBack: true}
	for at := &p.attempt; ; {
		at.showAll()
		wanted := at.wanted()
		choices := slices.Collect(wanted.Without(p.withoutRoom(&at.past, wanted)).All)
		if len(choices) == 0 {
			return p.appendSteps(nil)
		}
		p.record(referee.Pick(a.roll, choices...).Set())
	}
}

// Few games have a lock in them, so this stays a while near any that has.
func TestNoLineEscapesALock(t *testing.T) {
	a, locks := newAuditor(t, 2), 0
	p := a.prover
	p.locks = new(lockMemory)
	explore := func(g referee.Game, tries int) (found bool) {
		for ; tries > 0 && a.load(g.Nudged(a.roll), 0); tries-- {
			p.Start(&a.deal, false)
			steps := a.stray()
			if _, holds := p.holds(lock{}.with(&a.deal, steps)); holds {
				locks, found, g = locks+1, true, a.game
				p.attempt.out = packed.Deck // a stuck attempt can have a lock too, but the audit would take it for a jam
				a.escapes(1000)(a.spell(p.blameLock(p.findLock(steps))))
			}
		}
		return found
	}
	for range 400 * *effort {
		rules := engine.Rules{Draw: 1, FaceUp: a.roll(2) == 0, WorryBack: true}
		if explore(referee.Small(a.roll, rules, referee.Pick(a.roll, 20, 26, 34)), 1) {
			explore(a.game, 20)
		}
	}
	t.Log(locks, "locks")
	require.Greater(t, locks, 50)
}

// If both failed, the prover would have neither a win nor a clause.
func TestAFinishedAttemptHasEitherALineOrALock(t *testing.T) {
	a, played := newAuditor(t, 8), map[bool]int{}
	p := a.prover
	p.locks = new(lockMemory)
	for range 3000 * *effort {
		rules := engine.Rules{Draw: 1, FaceUp: a.roll(2) == 0, WorryBack: true}
		if !a.load(referee.Small(a.roll, rules, referee.Pick(a.roll, 20, 26, 34)), a.anyCuts()) {
			continue
		}
		p.Start(&a.deal, false)
		if steps := a.stray(); p.attempt.out == packed.Deck {
			_, locked := p.holds(lock{}.with(&a.deal, steps))
			plays := p.findLine()
			played[plays]++
			require.True(t, plays || locked, "%v\n%v", steps, a.game)
			if plays {
				_, err := a.deal.Expand(p.line)
				require.NoError(t, err, a.game)
			}
		}
	}
	t.Log(played[true], "played,", played[false], "locked")
	require.Positive(t, min(played[true], played[false]))
}

// wander plays at random, with many shifts, and lists the steps that make events.
func (a *auditor) wander() (steps []packed.Step) {
	d, s := &a.deal, a.deal.Start
	beenUp := s.Up
	for range 400 {
		legal := d.Steps(&s)
		choices := slices.Collect(packed.StepSet{Lay: legal.Lay, Raise: legal.Raise}.All)
		if len(choices) == 0 {
			break
		}
		step := referee.Pick(a.roll, choices...)
		if !beenUp.Has(step.Card()) {
			steps = append(steps, step)
		}
		d.Play(&s, step)
		beenUp |= s.Up
	}
	return steps
}

func TestNoLockHoldsThatALineFits(t *testing.T) {
	a, lockSteps := newAuditor(t, 6), 0
	p := a.prover
	p.locks = new(lockMemory)
	for seed := range 1000 * *effort {
		rules := engine.Rules{Draw: 1 + a.roll(3), FaceUp: a.roll(2) == 0, WorryBack: true}
		if !a.load(referee.Pick(a.roll, referee.Deal(seed, rules), referee.Small(a.roll, rules, 26)), packed.CutSafe) {
			continue
		}
		p.Start(&a.deal, false)
		for l := (lock{}).with(&a.deal, a.wander()); len(l) > 0; {
			lockSteps += len(l)
			_, holds := p.holds(l)
			require.False(t, holds, "%v\n%v", l, a.game)
			l = slices.DeleteFunc(l, func(lockStep) bool { return a.roll(2) == 0 })
		}
	}
	t.Log(lockSteps, "lockSteps")
	require.Greater(t, lockSteps, 10_000)
}
