package numbering

import (
	"slices"

	"klondike/engine"
)

const (
	clubs    = engine.Clubs
	diamonds = engine.Diamonds
	hearts   = engine.Hearts
	spades   = engine.Spades

	tableauSize = engine.DeckSize - engine.StockSize
)

type deck [engine.DeckSize]engine.Card

// bySuit is a sorted deck: ace to king of the first suit, then of the next.
func bySuit(suits ...engine.Suit) (d deck) {
	for i := range d {
		d[i] = engine.NewCard(engine.Ace+engine.Rank(i)%engine.King, suits[i/int(engine.King)])
	}
	return d
}

// byRank is a sorted deck: the four aces, then the four twos.
func byRank(suits ...engine.Suit) (d deck) {
	for i := range d {
		d[i] = engine.NewCard(engine.Ace+engine.Rank(i/engine.NumSuits), suits[i%engine.NumSuits])
	}
	return d
}

func (d *deck) swap(i, j uint32) { d[i], d[j] = d[j], d[i] }

// shuffle is Fisher and Yates's shuffle, from the last card down. below(n) picks a number from 0 to n-1.
func (d *deck) shuffle(below func(n uint32) uint32) {
	for n := uint32(len(d)); n > 1; n-- {
		d.swap(n-1, below(n))
	}
}

func (d deck) reversed() deck {
	slices.Reverse(d[:])
	return d
}

// A destination is where a card is dealt to. Both numbers count from 0.
type destination struct{ column, depth int }

// A dealingOrder is the destinations of the first 28 cards of a deck.
type dealingOrder []destination

// These go row by row, deepest row first.
var (
	leftToRight = rows(func(depth, i int) int { return depth + i })
	rightToLeft = rows(func(_, i int) int { return engine.NumColumns - 1 - i })
)

// rows is the order that gives card i of each row to column(depth, i).
func rows(column func(depth, i int) int) (order dealingOrder) {
	for depth := range engine.NumColumns {
		for i := range engine.NumColumns - depth {
			order = append(order, destination{column(depth, i), depth})
		}
	}
	return order
}

// deal lays out the first 28 cards. The rest are the stock, in drawing order.
func (order dealingOrder) deal(d deck) (p engine.Position) {
	var columns [engine.NumColumns][engine.NumColumns]engine.Card
	for i, at := range order {
		columns[at.column][at.depth] = d[i]
	}
	for i := range columns {
		p.Columns[i] = engine.Column{Pile: engine.NewPile(columns[i][:i+1]...), FaceDown: i}
	}
	slices.Reverse(d[tableauSize:])
	p.Stock = engine.NewPile(d[tableauSize:]...)
	return p
}
