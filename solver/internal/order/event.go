// Package order finds an order of events that satisfies clauses over "a comes before b", by clause learning. It knows
// nothing of cards.
//
// It assigns only what the clauses need, and leaves every other pair to the caller, who tries the proposal out and
// answers with another clause if it fails. Even a cycle is the caller's to notice, so transitivity is never written.
package order

import "math/bits"

// An Event is something that happens once.
type Event uint8

// MaxEvents is one more than the largest Event.
const MaxEvents = 128

// Events is a set of events, 64 to a word.
type Events [2]uint64

// Has reports whether e is in the set.
func (s *Events) Has(e Event) bool { return s[e/64%2]>>(e%64)&1 != 0 }

// Within reports whether every event of s is in t.
func (s *Events) Within(t *Events) bool { return s[0]&^t[0]|s[1]&^t[1] == 0 }

// Without yields the events of s that are not in t.
func (s *Events) Without(t *Events) func(func(Event) bool) {
	return func(yield func(Event) bool) {
		for i, word := range s {
			for word &^= t[i]; word != 0; word &= word - 1 {
				if !yield(Event(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (s *Events) add(e Event)    { s[e/64%2] |= 1 << (e % 64) }
func (s *Events) remove(e Event) { s[e/64%2] &^= 1 << (e % 64) }

// A Lit says that one event comes before another. It is twice the number of their pair, plus one if it is the
// opposite of the first literal that was made for the pair. Zero is no literal.
type Lit uint16

// Not is the opposite order.
func (l Lit) Not() Lit { return l ^ 1 }
