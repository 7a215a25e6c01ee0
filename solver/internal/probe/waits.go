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
	w.repaired = packed.StepSet{Lay: w.repaired.Lay | steps.Lay, Raise: w.repaired.Raise | steps.Raise}
	w.until[c%64] = until | never.If(until == 0)
}

// keep drops the repairs of all other cards.
func (w *waits) keep(these packed.Set) {
	w.repaired = packed.StepSet{Lay: w.repaired.Lay & these, Raise: w.repaired.Raise & these}
}

// wake lets every step be tried again.
func (w *waits) wake() {
	w.held, w.awaited, w.watched = packed.StepSet{}, 0, w.guided|w.repaired.Lay|w.repaired.Raise
}

// holds reports whether a step must wait. If not, the caller must make it.
func (w *waits) holds(step packed.Step, m *packed.Playout) bool {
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
		return false
	}
	*held |= c.Set()
	w.awaited |= awaited
	w.watched |= awaited
	return true
}

func (w *waits) moved(c packed.Card) {
	if w.awaited.Has(c) {
		w.wake()
	}
}
