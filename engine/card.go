// Package engine holds the plain rules of Klondike. Everything else is checked against it, so it is written to be
// obviously right: piles of cards, and one move at a time.
package engine

// A Suit is one of the four suits.
type Suit uint8

// The suits, in the order of Position.Foundations.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Red reports whether the suit is diamonds or hearts.
func (s Suit) Red() bool { return s == Diamonds || s == Hearts }

// String is the suit's letter: C, D, H or S.
func (s Suit) String() string { return "CDHS"[s : s+1] }

// A Rank runs from 1, the ace, to 13, the king.
type Rank uint8

// The ranks that have names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// String is the rank's one character, with T for ten.
func (r Rank) String() string { return "-A23456789TJQK"[r : r+1] }

// A Card is one of the 52 cards, or Unseen.
type Card uint8

// Unseen stands for a card that is not known. It cannot be played, and nothing can be played on it.
const Unseen Card = 0

// The sizes of the game.
const (
	DeckSize   = 52
	NumSuits   = 4
	NumColumns = 7
	StockSize  = 24 // in a fresh deal
)

// NewCard is the card of that rank and suit.
func NewCard(r Rank, s Suit) Card { return Card(r)*NumSuits + Card(s) }

// Rank is the card's rank.
func (c Card) Rank() Rank { return Rank(c / NumSuits) }

// Suit is the card's suit.
func (c Card) Suit() Suit { return Suit(c % NumSuits) }

// FitsOn reports whether c may lie on parent in a column: one rank lower, and of the other colour.
func (c Card) FitsOn(parent Card) bool {
	return c != Unseen && c.Rank()+1 == parent.Rank() && c.Suit().Red() != parent.Suit().Red()
}

// String is rank then suit, such as 7H or TS, and ?? for an unseen card.
func (c Card) String() string {
	if !c.known() {
		return "??"
	}
	return c.Rank().String() + c.Suit().String()
}

func (c Card) known() bool { return Ace <= c.Rank() && c.Rank() <= King }
