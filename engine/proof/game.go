package proof

import (
	"slices"

	"klondike/engine"
)

// A Game is what the checker knows of a position and its rules.
//
// A column card is settled if it starts on a face-up parent, or is a king at the bottom of its column. Any other column
// card is movable, even one that happens to fit on a face-down card. No card can carry a movable one away, so until it comes
// out, nothing under it can move or take a new child. A settled card is taken to hide nothing.
type Game struct {
	Rules engine.Rules
	Goal  int // the cards that must be up at one time

	StartUp Cards // on the foundations
	Settled Cards
	Movable Cards // has an Out: the talon, and the column cards that are not settled
	Bottoms Cards // the deepest movable card of each column, which is in use until that comes out

	Under [64]Cards // by card: those under it in its column

	Talon   []engine.Card // the waste from its deepest card, and then the stock in drawing order
	InTalon Cards
	Waste   int // how many of the talon's cards are in the waste

	place   [64]uint8 // by card: its index in the talon
	earlier [64]Cards // by place: the talon cards before it
	turns   int       // the turn-overs left, if passes are limited
}

// NewGame is for checking that no more than so many cards go up. The rules and the position must be valid, except that cards
// may be unseen. What is proved then holds however they lie: they hide nothing and take no room, and can always hold a child.
func NewGame(position *engine.Position, rules engine.Rules, atMost int) *Game {
	g := &Game{Rules: rules, Goal: atMost + 1, Waste: position.Waste.Len(), turns: max(rules.Passes-1-position.TurnOvers, 0)}
	for suit, top := range position.Foundations {
		for rank := engine.Ace; rank <= top; rank++ {
			g.StartUp |= Only(engine.NewCard(rank, engine.Suit(suit)))
		}
	}
	stock := position.Stock.Cards()
	slices.Reverse(stock)
	g.Talon = append(position.Waste.Cards(), stock...)
	for i, c := range g.Talon {
		g.InTalon |= Only(c)
		g.place[c], g.earlier[i+1] = uint8(i), g.InTalon
	}
	g.Movable = g.InTalon

	seen, columns := g.StartUp|g.InTalon, position.Under(rules).Columns
	for i := range columns {
		var under Cards
		for depth := range columns[i].Len() {
			c := columns[i].At(depth)
			g.Under[c] = under
			under |= Only(c)
		}
		seen |= under
	}
	for i := range columns {
		g.sortColumn(&columns[i], seen)
	}
	return g
}

// sortColumn tells the settled cards of a column from the movable ones.
func (g *Game) sortColumn(column *engine.Column, seen Cards) {
	for depth := range column.Len() {
		c, onFaceUp := column.At(depth), depth > column.FaceDown
		switch {
		case depth == 0 && c.Rank() == engine.King, onFaceUp && c.FitsOn(column.At(depth-1)):
			g.Settled |= Only(c)
		case onFaceUp && column.At(depth-1) == engine.Unseen && Parents(c)&^seen != 0:
			// It may or may not be settled, so it counts as unseen too.
		default:
			if g.Under[c]&g.Movable == 0 {
				g.Bottoms |= Only(c)
			}
			g.Movable |= Only(c)
		}
	}
}

// HasEvent reports whether something can be an event of this game.
func (g *Game) HasEvent(e Event) bool {
	switch {
	case e.IsOut():
		return g.Movable.Has(e.Card())
	case e.IsUp():
		return (Deck &^ g.StartUp).Has(e.Card())
	}
	return Turn(1) <= e && e <= Goal
}
