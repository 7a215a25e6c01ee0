package engine

import "strconv"

// A Place is where a move starts or ends: a column's number from 1 to 7, or one of the constants.
type Place uint8

// The places that are not columns.
const (
	Stock Place = NumColumns + 1 + iota
	Waste
	Foundation
)

// IsColumn reports whether the place is one of the seven columns.
func (p Place) IsColumn() bool { return 1 <= p && p <= NumColumns }

// String is W, F, S or the column's number.
func (p Place) String() string {
	switch p {
	case Stock:
		return "S"
	case Waste:
		return "W"
	case Foundation:
		return "F"
	}
	return strconv.Itoa(int(p))
}

// A Move takes a card, with any cards on top of it, from one place to another; or it is a draw.
type Move struct {
	Card     Card
	From, To Place
}

// Draw is the move that turns cards from the stock, after turning the waste over if the stock is empty.
func Draw() Move { return Move{From: Stock, To: Waste} }

// IsDraw reports whether the move is a draw.
func (m Move) IsDraw() bool { return m == Draw() }

// String is "draw" or CARD:FROM-TO, such as 7H:W-4.
func (m Move) String() string {
	if m.IsDraw() {
		return "draw"
	}
	return m.Card.String() + ":" + m.From.String() + "-" + m.To.String()
}
