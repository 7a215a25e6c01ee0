package packed

import (
	"math/bits"

	"klondike/engine"
)

// A Set has one bit per card, four bits to a rank. The colours change sides at each rank, so that twins are
// neighbours and a card's parents lie four bits higher:
//
//	bit   0  1  2  3    4  5  6  7    8  9 10 11   ...
//	card A♥ A♦ A♣ A♠   2♣ 2♠ 2♥ 2♦   3♥ 3♦ 3♣ 3♠   ...
type Set uint64

// Sets of cards that the rules name.
const (
	Deck  Set = 1<<engine.DeckSize - 1
	Aces  Set = 0xF
	Kings Set = 0xF << 48

	// FreeColumn lies where the kings' parents would, so that its Children are the kings.
	FreeColumn = Kings << 4

	hearts     Set = 0x1414141414141
	clubs      Set = 0x4141414141414
	firstTwins Set = 0x5555555555555
	firstPairs Set = 0x3333333333333
)

// Has reports whether c is in the set.
func (s Set) Has(c Card) bool { return s&c.Set() != 0 }

// OneIf is 1 if the test holds, and otherwise 0. Arithmetic on it takes no branch, where the compiler would keep one for
// an if, and the processor could not guess it.
func OneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}

// If is the set if the test holds, and otherwise empty.
func (s Set) If(test bool) Set { return s & -Set(OneIf(test)) }

// Len is the number of cards.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest card of a set that is not empty.
func (s Set) First() Card { return Card(bits.TrailingZeros64(uint64(s))) % tableSize }

// Last is the highest card of a set that is not empty.
func (s Set) Last() Card { return Card(bits.Len64(uint64(s)|1)-1) % tableSize }

// From is the first card of a set that is not empty, counting round the deck from a place.
func (s Set) From(place Card) Card {
	return (Set(bits.RotateLeft64(uint64(s), -int(place))).First() + place) % tableSize
}

// Prefer is the cards that are also in t, if there are any, and otherwise the whole set.
func (s Set) Prefer(t Set) Set { return s&t | s.If(s&t == 0) }

// Lowest keeps only the first card.
func (s Set) Lowest() Set { return s & -s }

// Rest is the set without its first card.
func (s Set) Rest() Set { return s & (s - 1) }

// All yields the cards from the lowest.
func (s Set) All(yield func(Card) bool) {
	for s != 0 && yield(s.First()) {
		s = s.Rest()
	}
}

// Twins replaces each card by its twin.
func (s Set) Twins() Set { return s&firstTwins<<1 | s>>1&firstTwins }

// Rivals are the cards that want the same slots as these: their twins, and for a king every king.
func (s Set) Rivals() Set { return s.Twins() | Kings.If(s&Kings != 0) }

// WithTwins adds each card's twin.
func (s Set) WithTwins() Set { return (s | s>>1) & firstTwins * 3 }

// OnePerPair drops the second of each two twins.
func (s Set) OnePerPair() Set { return s &^ (s & firstTwins << 1) }

// Paired keeps the cards whose twin is in the set too.
func (s Set) Paired() Set { return s & (s >> 1) & firstTwins * 3 }

// Parents are the cards that some card of the set can lie on.
func (s Set) Parents() Set { return s.WithTwins() << 4 & Deck }

// Children are the cards that can lie on some card of the set.
func (s Set) Children() Set { return (s >> 4).WithTwins() }

// Higher replaces each card by the next one of its suit.
func (s Set) Higher() Set { return s.otherColour() << 4 & Deck }

// Lower replaces each card by the previous one of its suit.
func (s Set) Lower() Set { return s.otherColour() >> 4 }

// Tops is the top card of each foundation, if they hold s.
func (s Set) Tops() Set { return s &^ s.Lower() }

// NextUp is the cards that foundations holding s would take next.
func (s Set) NextUp() Set { return (s.Higher() | Aces) &^ s }

func (s Set) otherColour() Set { return s&firstPairs<<2 | s>>2&firstPairs }

// perPair counts the set's cards in each pair of twins, in that pair's two bits.
func (s Set) perPair() Set { return s - s>>1&firstTwins }

// Spare is the pairs of twins that have more cards showing than loose children on them. Such a pair can take another
// child, or do without one of its cards. The slot rule must hold, or the subtraction borrows.
//
// If 8♠ and 8♣ show and 7♥ is loose, the black eights count 2 - 1 and are spare: 7♦ can be laid, or either eight go up.
func Spare(showing, loose Set) Set {
	return (showing.perPair() - (loose << 4 & Deck).perPair()).WithTwins()
}
