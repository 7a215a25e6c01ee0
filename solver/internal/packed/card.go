// Package packed is Klondike in a few machine words: the state that the search walks, its moves and its exact key.
//
// Two cards of one rank and colour are twins, and the two cards that a card can lie on are its parents. A card can hop
// between its parents for free, so the state forgets which one holds it, and which column a moved card is in (an idea
// from lonelybot). What is left of the tableau is the slot rule: no pair of twins has more loose cards than it has
// parents showing, and no more than seven columns are in use. Draws are forgotten too: a step takes any talon card
// that drawing would bring to the top of the waste.
package packed

import (
	"math/bits"

	"klondike/engine"
)

// A Card is a place in a Set, from 0 to 51.
type Card uint8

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

// tableSize is the length of a table by card. A power of two lets a mask stand in for the bounds check.
const tableSize = 64

var (
	cardsOfLane = [engine.NumSuits]Set{hearts, hearts << 1, clubs, clubs << 1}
	suitOfLane  = [engine.NumSuits]engine.Suit{engine.Hearts, engine.Diamonds, engine.Clubs, engine.Spades}
)

var packedOf, plainOf = func() (packed [tableSize]Card, plain [tableSize]engine.Card) {
	for c := range Card(engine.DeckSize) {
		plain[c] = engine.NewCard(c.Rank(), suitOfLane[c.lane()])
		packed[plain[c]] = c
	}
	packed[engine.Unseen] = talonBlank
	return packed, plain
}()

// Pack is the packed form of a card.
func Pack(c engine.Card) Card { return packedOf[c%tableSize] % tableSize }

// Unpack is the card as the engine knows it.
func (c Card) Unpack() engine.Card { return plainOf[c%tableSize] }

// lane numbers the card's suit.
func (c Card) lane() Card { return c&3 ^ c>>1&2 }

// Suit is the cards of c's suit.
func (c Card) Suit() Set { return cardsOfLane[c.lane()] }

// Rank is the card's rank.
func (c Card) Rank() engine.Rank { return engine.Rank(c/4) + engine.Ace }

// Twin is the other card of the same rank and colour.
func (c Card) Twin() Card { return c ^ 1 }

// Parents are the cards that c can lie on. It must not be a king.
func (c Card) Parents() (Card, Card) { return (c + 4) &^ 1, (c + 4) | 1 }

// Children are the cards that can lie on c. It must not be an ace.
func (c Card) Children() (Card, Card) { return (c - 4) &^ 1, (c - 4) | 1 }

// Lower is the card that goes up just before c. It must not be an ace.
func (c Card) Lower() Card { return (c - 4) ^ 2 }

// Set is the set of c alone.
func (c Card) Set() Set { return 1 << (c % tableSize) }

func (c Card) String() string { return c.Unpack().String() }

// Has reports whether c is in the set.
func (s Set) Has(c Card) bool { return s&c.Set() != 0 }

// If is the set if the test holds, and otherwise empty. It is arithmetic, since the compiler keeps a branch wherever a
// choice leads to an address, and the processor cannot guess these.
func (s Set) If(test bool) Set {
	var one Set
	if test {
		one = 1
	}
	return s & -one
}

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

// NextUp is the cards that foundations holding s would take next.
func (s Set) NextUp() Set { return (s.Higher() | Aces) &^ s }

func (s Set) otherColour() Set { return s&firstPairs<<2 | s>>2&firstPairs }

// perPair counts the set's cards in each pair of twins, in that pair's two bits.
func (s Set) perPair() Set { return s - s>>1&firstTwins }

// Spare is the pairs of twins that have more cards showing than loose children on them. Such a pair can take another
// child, or do without one of its cards. The slot rule must hold, or the subtraction borrows.
func Spare(showing, loose Set) Set {
	return (showing.perPair() - (loose << 4 & Deck).perPair()).WithTwins()
}
