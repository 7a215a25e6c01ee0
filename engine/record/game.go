// Package record is a game as a player keeps it: the start, the moves, and the cards that have been named so far.
package record

import (
	"fmt"
	"slices"

	"klondike/engine"
)

// A Game is a position, and the legal moves that have been played from it. A card that has been named since the start
// has its place in Start, and one that has not is engine.Unseen.
type Game struct {
	Start engine.Position
	Rules engine.Rules
	Moves []engine.Move
}

// Position is the game as it stands.
func (g Game) Position() engine.Position {
	p, _ := g.Start.Under(g.Rules).After(g.Rules, g.Moves)
	return p
}

// Unnamed is the cards that are in sight and have yet to be named: those of the columns, and then those of the waste
// that the last move showed, in drawing order.
func (g Game) Unnamed() (spots []Spot) {
	p := g.Position()
	for i, column := range p.Columns {
		spots = append(spots, topSpots(&p, engine.Place(i+1), column.Len()-column.FaceDown)...)
	}
	if last := len(g.Moves) - 1; last >= 0 && g.Moves[last].IsDraw() {
		before := Game{g.Start, g.Rules, g.Moves[:last]}.Position()
		spots = append(spots, ShownBy(before, g.Rules, engine.Draw())...)
	} else if p.Waste.Len() > 0 {
		spots = append(spots, topSpots(&p, engine.Waste, 1)...)
	}
	return slices.DeleteFunc(spots, func(s Spot) bool { return s.Card(&p) != engine.Unseen })
}

// Name says which card lies at a spot of the game as it stands. That fills the place of an unseen card, or must agree
// with the card that is there. Once a single card is left unseen, it is known too.
func (g *Game) Name(at Spot, c engine.Card) error {
	now := g.Position()
	switch there := at.Card(&now); {
	case there == c:
		return nil
	case there != engine.Unseen:
		return fmt.Errorf("the card that shows is %v, not %v", there, c)
	case Whereabouts(&now, c) != "":
		return fmt.Errorf("%v has been seen already, and is %s", c, Whereabouts(&now, c))
	}

	// Where was that card at the start? An unseen card cannot be played, so it never leaves its column or the talon, and
	// the talon keeps its order. So the unseen cards are in the same order now as then. If the stock began as 7♥ ?? ??
	// and the waste is now ?? ??, the top of the waste is the second unseen card, which was the stock's third.
	nth := slices.Index(UnseenSpots(&now), at)
	UnseenSpots(&g.Start)[nth].put(&g.Start, c)
	g.nameLastCard()
	return nil
}

// nameLastCard names the only card that is left unseen, if there is just one.
func (g *Game) nameLastCard() {
	left := UnseenSpots(&g.Start)
	for c := engine.NewCard(engine.Ace, engine.Clubs); len(left) == 1 && c.Rank() <= engine.King; c++ {
		if Whereabouts(&g.Start, c) == "" {
			left[0].put(&g.Start, c)
			return
		}
	}
}

// AsSeen tells the game in the order in which a player learnt it. The start lacks each hidden card that a move went on
// to show. For each move that showed such a card, shown has all the cards that it showed.
func (g Game) AsSeen() (start engine.Position, shown [][]engine.Card) {
	start = g.Start.Under(g.Rules)
	hidden := map[engine.Card]Spot{} // the cards that are named, and have not shown yet
	for _, s := range allSpots(&start) {
		if c := s.Card(&start); s.isHidden(&start) && c != engine.Unseen {
			hidden[c] = s
		}
	}
	p := start
	shown = make([][]engine.Card, len(g.Moves))
	for i, m := range g.Moves {
		cards := p.Shows(g.Rules, m)
		for _, c := range cards {
			if at, ok := hidden[c]; ok {
				at.put(&start, engine.Unseen)
				delete(hidden, c)
				shown[i] = cards
			}
		}
		_ = p.Apply(g.Rules, m) // a game's moves are legal
	}
	return start, shown
}

// Swapped is the game in which two cards have changed places, in the moves too. One may be a card that has not been
// seen, and then the other becomes so. The error is an *engine.IllegalMoveError if a move is then against the rules.
func (g Game) Swapped(a, b engine.Card) (Game, error) {
	for _, c := range [...]engine.Card{a, b} {
		if c.Rank() <= g.Start.Foundations[c.Suit()] {
			return g, fmt.Errorf("%v was on its foundation from the start", c)
		}
	}
	other := map[engine.Card]engine.Card{a: b, b: a}
	for _, s := range allSpots(&g.Start) {
		if c, ok := other[s.Card(&g.Start)]; ok {
			s.put(&g.Start, c)
		}
	}
	g.Moves = slices.Clone(g.Moves)
	for i, m := range g.Moves {
		if c, ok := other[m.Card]; ok {
			g.Moves[i].Card = c
		}
	}
	_, err := g.Start.After(g.Rules, g.Moves)
	return g, err
}

// Masked is the game with every card unseen that its moves have not shown.
func (g Game) Masked() Game {
	g.Start = g.Start.Under(g.Rules)
	unshown, _ := g.AsSeen()
	for _, s := range allSpots(&unshown) {
		if s.isHidden(&unshown) && s.Card(&unshown) != engine.Unseen {
			s.put(&g.Start, engine.Unseen)
		}
	}
	return g
}
