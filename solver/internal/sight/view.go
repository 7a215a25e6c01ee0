// Package sight is a game as a player knows it: the cards that have been seen, and the ways that the others could lie.
package sight

import (
	"fmt"
	"slices"

	"klondike/engine"
)

// A View is a position in which every card that the player has not seen is engine.Unseen.
type View struct {
	Position engine.Position
	Rules    engine.Rules
	Unseen   []engine.Card // the cards that the unseen ones must be, from the lowest
	TopOnly  bool          // a draw shows only its top card
}

// NewView checks the rules and the position, and works out which cards are unseen.
func NewView(p engine.Position, r engine.Rules) (View, error) {
	v := View{Position: p.Under(r), Rules: r}
	if err := r.Validate(); err != nil {
		return v, err
	}
	var copies [1 << 8]int // by card
	for _, pile := range p.Piles() {
		for depth := range pile.Len() {
			copies[pile.At(depth)]++
		}
	}
	for c := engine.NewCard(engine.Ace, engine.Clubs); c.Rank() <= engine.King && copies[engine.Unseen] > 0; c++ {
		if copies[c] == 0 && c.Rank() > p.Foundations[c.Suit()] {
			v.Unseen = append(v.Unseen, c)
		}
	}
	if copies[engine.Unseen] != len(v.Unseen) {
		return v, fmt.Errorf("the position has %d unseen cards (??), but %d cards are not shown",
			copies[engine.Unseen], len(v.Unseen))
	}
	whole := v.Laid(v.Unseen)
	return v, whole.Validate()
}

// Laid is the position with these cards in the places of the unseen ones.
//
// If draws show only their top cards, unseen ones go round with the talon. They are then laid in drawing order, so that a
// draw changes no layout. Otherwise it could change the player's mind, and the next draw change it back.
func (v *View) Laid(cards []engine.Card) engine.Position {
	p := v.Position
	var room [engine.DeckSize]engine.Card
	for _, pile := range p.Piles() {
		laid, before := room[:pile.Len()], len(cards)
		for depth := range laid {
			if v.TopOnly && pile == &p.Stock {
				depth = len(laid) - 1 - depth
			}
			laid[depth] = pile.At(depth)
			if laid[depth] == engine.Unseen {
				laid[depth], cards = cards[0], cards[1:]
			}
		}
		if len(cards) < before {
			*pile = engine.NewPile(laid...)
		}
	}
	return p
}

// HidesColumnCards reports whether any of the unseen cards is in a column.
func (v *View) HidesColumnCards() bool {
	return slices.ContainsFunc(v.Position.Columns[:], func(c engine.Column) bool {
		return slices.Contains(c.Cards(), engine.Unseen)
	})
}

// WithoutIdleLimit is the view with unlimited passes, if its limit is too high to matter, as fifty is.
//
// Any talon card that drawing can reach is reached in this pass or the next. So a player needs one turn-over at most for each
// card that is taken, and a game with that many left is the game with no limit. A lower limit, such as Vegas has, is kept even
// once the talon has shrunk below it, since those games are played for cards and not only for a win.
func (v View) WithoutIdleLimit() View {
	p := &v.Position
	turnOversLeft := v.Rules.Passes - 1 - p.TurnOvers
	if v.Rules.Passes > engine.StockSize && turnOversLeft >= p.Stock.Len()+p.Waste.Len() && !v.TopOnly {
		v.Rules.Passes, p.TurnOvers = 0, 0
	}
	return v
}

// After is the view after some legal moves. The cards that they show stay unseen.
func (v View) After(moves []engine.Move) View {
	v.Position, _ = v.Position.After(v.Rules, moves)
	return v
}

// UntilShown is the moves up to and including the first that shows an unseen card, and whether one does. It also stops
// before a move that needs a card which shows already and has not been named.
func (v *View) UntilShown(moves []engine.Move) (_ []engine.Move, shows bool) {
	p := v.Position
	for i, m := range moves {
		shown := p.Shows(v.Rules, m)
		if v.TopOnly && len(shown) > 1 {
			shown = shown[len(shown)-1:]
		}
		if slices.Contains(shown, engine.Unseen) {
			return moves[:i+1], true
		}
		if p.Apply(v.Rules, m) != nil {
			return moves[:i], false
		}
	}
	return moves, false
}
