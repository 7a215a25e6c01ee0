package packed

import "klondike/engine"

// A Card is a bit of a Set, from 0 to 51.
type Card uint8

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

// AllLower is the cards that go up before c.
func (c Card) AllLower() Set { return c.Suit() & (c.Set() - 1) }

// AndHigher is c and the cards that go up after it.
func (c Card) AndHigher() Set { return c.Suit() & -c.Set() }

// OrIf is the other card if the test holds, and otherwise c. Like Set.If, it takes no branch.
func (c Card) OrIf(test bool, other Card) Card { return c ^ Card(Set(c^other).If(test)) }

// Set is the set of c alone.
func (c Card) Set() Set { return 1 << (c % tableSize) }

func (c Card) String() string { return c.Unpack().String() }
