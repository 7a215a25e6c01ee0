package probe

import (
	"slices"

	"klondike/solver/internal/packed"
)

// mostBlocked is how many steps may be waiting their turn before a retraced line is taken to have lost its way.
const mostBlocked = 8

// Retrace makes a probe out of a win from an earlier state, and reports whether it wins from here too. Ahead is the
// events that have happened since that state. Each step is made as soon as it can be, earliest first. If the line
// sticks, Run goes on to repair it.
//
// It may stop early, with no line to show, once it has caught up with the win.
func (p *Prober) Retrace(win []packed.Step, ahead packed.Events) bool {
	m := &p.now
	*m, p.last, p.best, p.stale, p.waits.repaired = p.forks[0], 0, -1, 0, packed.StepSet{}
	p.waits.wake()

	blocked := make([]packed.Step, 0, mostBlocked)
	for _, step := range win {
		c, left := step.Card().Set(), m.Left
		ahead.Out, ahead.Up = ahead.Out&^c, ahead.Up&^c.If(step.GoesUp())
		if !p.tryStep(step) {
			blocked = append(blocked, step)
			if len(blocked) == mostBlocked {
				break
			}
			continue
		}
		if len(blocked) == 0 && ahead == (packed.Events{}) && p.sameReach(left) {
			return true
		}
		for i := 0; i < len(blocked); i++ {
			if p.tryStep(blocked[i]) {
				blocked, i = slices.Delete(blocked, i, i+1), -1
			}
		}
	}
	p.playOn()
	return m.Out() == packed.Deck
}

// sameReach reports whether two lines that have the same cards out must now have the same talon cards in reach. Taking
// a card sets the cursor, whatever it was, but does not say how many passes were used.
func (p *Prober) sameReach(leftBefore packed.Places) bool {
	t := &p.deal.Talon
	return !t.Ordered || !t.Limited && p.now.Left != leftBefore
}

// tryStep makes a step if it is legal, and reports whether its card has now got that far.
func (p *Prober) tryStep(step packed.Step) bool {
	m, c := &p.now, step.Card()
	done, legal := m.Out(), m.Layable(m.Slots())
	if step.GoesUp() {
		done, legal = m.Up, m.Raisable()
	}
	if !legal.Has(c) {
		return done.Has(c)
	}
	if m.InReach.Has(c) {
		p.last++
		p.forks[p.last%maxSteps] = *m
	}
	p.play(step)
	return true
}

// Imitate is Retrace for a win from any other state, which it can never catch up with.
func (p *Prober) Imitate(win []packed.Step) bool {
	return p.Retrace(win, packed.Events{Out: ^packed.Deck})
}
