package probe

import (
	"math/bits"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// luck is the prober's random numbers, from Wang Yi's wyrand. A probe needs several, and it is one multiplication.
type luck uint64

// odds are chances in sixteen.
type odds uint8

func (l *luck) next() uint64 {
	*l += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*l), uint64(*l)^0xe7037ed1a0b428db)
	return high ^ low
}

func (l *luck) below(n uint8) uint8 {
	high, _ := bits.Mul64(l.next(), uint64(n))
	return uint8(high)
}

func (l *luck) comesUp(o odds) bool { return odds(l.next()%16) < o }

// half has each card with even odds.
func (l *luck) half() packed.Set { return packed.Set(l.next()) }

// quarter has each card with odds of one in four.
func (l *luck) quarter() packed.Set {
	some := l.half()
	return some & l.half()
}

// pick is one of the cards.
func (l *luck) pick(cards packed.Set) packed.Card {
	return cards.From(packed.Card(l.below(engine.DeckSize)))
}
