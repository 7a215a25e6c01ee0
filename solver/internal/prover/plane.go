package prover

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// side has room for heights 0 to 13 and then a margin that stays empty, so that a shift cannot wrap round.
const side = 16

// A plane is a set of choices of the two black foundations: a square of bits, with a row for each height of clubs. Four rows
// fill a word. This is the plane in which 3♣ is down, and 2♠ is up:
//
//	         spades 0 1 2 3 … 13   margin
//	clubs 0         . . x x …  x   . .
//	clubs 1         . . x x …  x   . .
//	clubs 2         . . x x …  x   . .
//	clubs 3         . . . . …  .   . .
//
// A shift of the whole square moves a card up or down in every choice at once.
type plane struct{ a, b, c, d uint64 }

// The suits, and by black card the plane in which it is not on its foundation.
var (
	hearts, diamonds, clubs, spades = suit(engine.Hearts), suit(engine.Diamonds), suit(engine.Clubs), suit(engine.Spades)

	wholePlane, planeWithDown = blackPlanes()
)

func suit(s engine.Suit) packed.Set { return packed.Pack(engine.NewCard(engine.Ace, s)).Suit() }

func blackPlanes() (whole plane, down [engine.DeckSize]plane) {
	for c := range int(engine.King) + 1 {
		for s := range int(engine.King) + 1 {
			whole = whole.or(point(c, s))
		}
	}
	for card := range (clubs | spades).All {
		next := plane.moreClubs
		if spades.Has(card) {
			next = plane.moreSpades
		}
		up := whole
		for range card.Rank() {
			up = next(up).and(whole)
		}
		down[card] = whole.without(up)
	}
	return whole, down
}

func point(clubs, spades int) plane {
	var words [4]uint64
	words[clubs/4] = 1 << (clubs%4*side + spades)
	return plane{words[0], words[1], words[2], words[3]}
}

func (p plane) empty() bool           { return p.a|p.b|p.c|p.d == 0 }
func (p plane) or(q plane) plane      { return plane{p.a | q.a, p.b | q.b, p.c | q.c, p.d | q.d} }
func (p plane) and(q plane) plane     { return plane{p.a & q.a, p.b & q.b, p.c & q.c, p.d & q.d} }
func (p plane) without(q plane) plane { return plane{p.a &^ q.a, p.b &^ q.b, p.c &^ q.c, p.d &^ q.d} }
func (p plane) moreSpades() plane     { return plane{p.a << 1, p.b << 1, p.c << 1, p.d << 1} }
func (p plane) fewerSpades() plane    { return plane{p.a >> 1, p.b >> 1, p.c >> 1, p.d >> 1} }

func (p plane) moreClubs() plane {
	return plane{p.a << 16, p.b<<16 | p.a>>48, p.c<<16 | p.b>>48, p.d<<16 | p.c>>48}
}

func (p plane) fewerClubs() plane {
	return plane{p.a>>16 | p.b<<48, p.b>>16 | p.c<<48, p.c>>16 | p.d<<48, p.d >> 16}
}

// withDown is the plane in which at least n of these black twins are down.
func withDown(twins packed.Set, n int) plane {
	switch {
	case n <= 0:
		return wholePlane
	case n > twins.Len():
		return plane{}
	case twins.Len() == 1:
		return planeWithDown[twins.First()]
	case n == 1:
		return planeWithDown[twins.First()].or(planeWithDown[twins.Rest().First()])
	}
	return planeWithDown[twins.First()].and(planeWithDown[twins.Rest().First()])
}
