package probe

import "klondike/solver/internal/packed"

// waits hold steps back: those that repairs have blamed, and those that the guide puts later. A step is looked up only
// when the probe is about to make it.
type waits struct {
	repaired packed.StepSet
	until    [64]packed.Set // by repaired card: the cards that must be out first
	guide    *packed.Guide
	guided   packed.Set

	watched packed.Set     // the cards that may have to wait, or are waited for
	held    packed.StepSet // the steps that were found to be waiting
	awaited packed.Set     // what they wait for
}

// add makes steps of a card wait until some other cards are out, or for good if there are none.
func (w *waits) add(c packed.Card, steps packed.StepSet, until packed.Set) {
	const never = ^packed.Deck
	w.repaired = w.repaired.Or(steps)
	w.until[c%64] = until | never.If(until == 0)
}

// keep drops the repairs of all other cards.
func (w *waits) keep(these packed.Set) {
	w.repaired = w.repaired.And(packed.BothSteps(these))
}

// wake lets every step be tried again.
func (w *waits) wake() {
	w.held, w.awaited, w.watched = packed.StepSet{}, 0, w.guided|w.repaired.Cards()
}

// allows reports whether a step of a watched card may be made now. If so, the caller must make it.
func (w *waits) allows(step packed.Step, m *packed.Playout) bool {
	c, blamed, held := step.Card(), w.repaired.Lay, &w.held.Lay
	if step.GoesUp() {
		blamed, held = w.repaired.Raise, &w.held.Raise
	}
	awaited := (w.until[c] &^ m.Out()).If(blamed.Has(c))
	if w.guided.Has(c) {
		awaited |= w.guide.Awaited(step, packed.Events{Out: m.Out(), Up: m.Up})
	}
	if awaited == 0 {
		w.moved(c)
		return true
	}
	*held |= c.Set()
	w.awaited |= awaited
	w.watched |= awaited
	return false
}

func (w *waits) moved(c packed.Card) {
	if w.awaited.Has(c) {
		w.wake()
	}
}
