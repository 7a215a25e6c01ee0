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

// A spot is a place in a fresh tableau. Both numbers count from 0.
type spot struct{ column, depth int }

// A layout is the order in which a dealer fills the tableau.
type layout []spot

// The layouts that go row by row, deepest row first.
var (
	leftToRight = rows(func(depth, i int) int { return depth + i })
	rightToLeft = rows(func(_, i int) int { return engine.NumColumns - 1 - i })
)

// rows is the layout that gives card i of each row to column(depth, i).
func rows(column func(depth, i int) int) (l layout) {
	for depth := range engine.NumColumns {
		for i := range engine.NumColumns - depth {
			l = append(l, spot{column(depth, i), depth})
		}
	}
	return l
}

// deal lays out the first 28 cards. The rest are the stock, in drawing order.
func (l layout) deal(d deck) (p engine.Position) {
	var columns [engine.NumColumns][engine.NumColumns]engine.Card
	for i, at := range l {
		columns[at.column][at.depth] = d[i]
	}
	for i := range columns {
		p.Columns[i] = engine.Column{Pile: engine.NewPile(columns[i][:i+1]...), FaceDown: i}
	}
	slices.Reverse(d[tableauSize:])
	p.Stock = engine.NewPile(d[tableauSize:]...)
	return p
}
