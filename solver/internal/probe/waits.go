package probe

import "klondike/solver/internal/packed"

// cards are some to lay and some to raise.
type cards struct{ lay, raise packed.Set }

// waits hold steps back: those that repairs have blamed, and those that the guide puts later. A step is looked up only
// when the probe is about to make it.
type waits struct {
	repaired cards
	until    [64]packed.Set // by repaired card: the cards that must be out first
	guide    *packed.Guide
	guided   packed.Set

	watched packed.Set // the cards that may have to wait, or are waited for
	held    cards      // the steps that were found to be waiting
	awaited packed.Set // what they wait for
}

// add makes steps of a card wait until some other cards are out, or for good if there are none.
func (w *waits) add(c packed.Card, steps cards, until packed.Set) {
	const never = ^packed.Deck
	w.repaired = cards{w.repaired.lay | steps.lay, w.repaired.raise | steps.raise}
	w.until[c%64] = until | never.If(until == 0)
}

// keep drops the repairs of all other cards.
func (w *waits) keep(these packed.Set) {
	w.repaired = cards{w.repaired.lay & these, w.repaired.raise & these}
}

// wake lets every step be tried again.
func (w *waits) wake() {
	w.held, w.awaited, w.watched = cards{}, 0, w.guided|w.repaired.lay|w.repaired.raise
}

// holds reports whether a step must wait. If not, the caller must make it.
func (w *waits) holds(step packed.Step, m *packed.Moment) bool {
	c, blamed, held := step.Card(), w.repaired.lay, &w.held.lay
	if step.GoesUp() {
		blamed, held = w.repaired.raise, &w.held.raise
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
