package packed

import "math/bits"

// Places is a set of talon cards, by their place at the start. The lowest bit is the card that is drawn first.
//
//	p           . . x . x . .
//	p.First()   . . x . . . .
//	p.Rest()    . . . . x . .
//	p.Last()    . . . . x . .
//	p.Before()  x x . . . . .    if p is empty, every place
//	p.UpTo()    x x x . . . .    the same
//	p.Onward()  . . x x x x x    if p is empty, none
//	p.After()   . . . x x x x    the same
type Places uint32

// First keeps only the earliest place.
func (p Places) First() Places { return p & -p }

// Rest drops the earliest place.
func (p Places) Rest() Places { return p & (p - 1) }

// Last keeps only the latest place.
func (p Places) Last() Places { return Places(uint64(1) << (bits.Len32(uint32(p)) % 64) >> 1) }

// Before is every place before the First.
func (p Places) Before() Places { return (p - 1) &^ p }

// UpTo is the First, and every place before it.
func (p Places) UpTo() Places { return p ^ (p - 1) }

// Onward is the First, and every place after it.
func (p Places) Onward() Places { return p | -p }

// After is every place after the First.
func (p Places) After() Places { return p ^ -p }

// Len is the number of places.
func (p Places) Len() int { return bits.OnesCount32(uint32(p)) }

// Index numbers the First, from 0.
func (p Places) Index() int { return bits.TrailingZeros32(uint32(p)) }

func (p Places) lastIndex() int { return bits.Len32(uint32(p)) - 1 }

// All yields the places one at a time, from the First.
func (p Places) All(yield func(Places) bool) {
	for p != 0 && yield(p.First()) {
		p = p.Rest()
	}
}

// If is the places if the test holds, and otherwise none. Like Set.If, it takes no branch.
func (p Places) If(test bool) Places { return p & -Places(OneIf(test)) }
