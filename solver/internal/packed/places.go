package packed

import "math/bits"

// Places is a set of talon cards, by their place at the start.
type Places uint32

// Len is the number of places.
func (p Places) Len() int { return bits.OnesCount32(uint32(p)) }

// Index numbers the lowest place.
func (p Places) Index() int { return bits.TrailingZeros32(uint32(p)) }

// Last keeps only the highest place.
func (p Places) Last() Places { return Places(uint64(1) << (bits.Len32(uint32(p)) % 64) >> 1) }

// If is the places if the test holds, and otherwise none. Like Set.If, it takes no branch.
func (p Places) If(test bool) Places { return Places(Set(p).If(test)) }
