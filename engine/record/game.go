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

// A Spot is where a card lies: in the stock, the waste or a column, and over how many cards.
type Spot struct {
	At    engine.Place
	Depth int
}

// Card is the card that lies at the spot.
func (s Spot) Card(p *engine.Position) engine.Card { return s.pile(p).At(s.Depth) }

func (s Spot) pile(p *engine.Position) *engine.Pile {
	switch s.At {
	case engine.Waste:
		return &p.Waste
	case engine.Stock:
		return &p.Stock
	}
	return &p.Columns[s.At-1].Pile
}

// Unnamed is the cards that are in sight and have yet to be named: those of the columns, and then those of the waste
// that the last move showed, in drawing order.
func (g Game) Unnamed() (spots []Spot) {
	p := g.Position()
	for i, column := range p.Columns {
		for depth := column.FaceDown; depth < column.Len(); depth++ {
			spots = append(spots, Spot{engine.Place(i + 1), depth})
		}
	}
	inSight := min(1, p.Waste.Len())
	if last := len(g.Moves) - 1; last >= 0 && g.Moves[last].IsDraw() {
		inSight = len(new(Game{g.Start, g.Rules, g.Moves[:last]}.Position()).Shows(g.Rules, engine.Draw()))
	}
	spots = append(spots, TopSpots(&p, engine.Waste, inSight)...)
	return slices.DeleteFunc(spots, func(s Spot) bool { return s.Card(&p) != engine.Unseen })
}

// TopSpots is the spots of a pile's top cards, deepest first.
func TopSpots(p *engine.Position, at engine.Place, cards int) (spots []Spot) {
	for size := (Spot{At: at}).pile(p).Len(); cards > 0; cards-- {
		spots = append(spots, Spot{at, size - cards})
	}
	return spots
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

	// An unseen card never leaves its column or the talon, and the talon keeps its order.
	piles := g.Start.Piles()
	within, cards := piles[:engine.FirstColumnPile], at.pile(&now).Cards()
	earlier := cards[:at.Depth]
	if at.At == engine.Stock {
		earlier = append(now.Waste.Cards(), cards[at.Depth+1:]...)
	} else if at.At.IsColumn() {
		within = []*engine.Pile{at.pile(&g.Start)}
	}
	unseenEarlier := len(slices.DeleteFunc(earlier, func(c engine.Card) bool { return c != engine.Unseen }))
	fill(&g.Start, within, unseenEarlier, c)

	var absent []engine.Card
	for other := engine.NewCard(engine.Ace, engine.Clubs); other.Rank() <= engine.King; other++ {
		if Whereabouts(&g.Start, other) == "" {
			absent = append(absent, other)
		}
	}
	if len(absent) == 1 {
		fill(&g.Start, piles[:], 0, absent[0])
	}
	return nil
}

// fill puts a card in place of an unseen one, passing over so many. It goes through the stock in drawing order.
func fill(p *engine.Position, within []*engine.Pile, skip int, c engine.Card) {
	for _, pile := range within {
		cards := pile.Cards()
		for i := range cards {
			if pile == &p.Stock {
				i = len(cards) - 1 - i
			}
			if cards[i] != engine.Unseen {
				continue
			}
			skip--
			if skip < 0 {
				cards[i] = c
				*pile = engine.NewPile(cards...)
				return
			}
		}
	}
}

// Whereabouts says where a card is, such as "in column 3". It is empty if the position does not have the card.
func Whereabouts(p *engine.Position, c engine.Card) string {
	if c.Rank() <= p.Foundations[c.Suit()] {
		return "on its foundation"
	}
	for i, pile := range p.Piles() {
		switch {
		case !slices.Contains(pile.Cards(), c):
		case pile == &p.Waste:
			return "in the waste"
		case pile == &p.Stock:
			return "in the stock"
		default:
			return fmt.Sprint("in column ", i-engine.FirstColumnPile+1)
		}
	}
	return ""
}

// Swapped is the game in which two cards have changed places, in the moves too. One may be unseen, and then the other
// becomes so. The error is an *engine.IllegalMoveError if a move is then against the rules.
func (g Game) Swapped(a, b engine.Card) (Game, error) {
	swap := func(c engine.Card) engine.Card {
		if c == a || c == b {
			return a ^ b ^ c
		}
		return c
	}
	for _, c := range [...]engine.Card{a, b} {
		if c.Rank() <= g.Start.Foundations[c.Suit()] {
			return g, fmt.Errorf("%v was on its foundation from the start", c)
		}
	}
	for _, pile := range g.Start.Piles() {
		cards := pile.Cards()
		for i, c := range cards {
			cards[i] = swap(c)
		}
		*pile = engine.NewPile(cards...)
	}
	g.Moves = slices.Clone(g.Moves)
	for i, m := range g.Moves {
		g.Moves[i].Card = swap(m.Card)
	}
	_, err := g.Start.After(g.Rules, g.Moves)
	return g, err
}

// Without is the position in which a card is unseen.
func Without(p engine.Position, c engine.Card) engine.Position {
	for _, pile := range p.Piles() {
		cards := pile.Cards()
		if i := slices.Index(cards, c); i >= 0 {
			cards[i] = engine.Unseen
			*pile = engine.NewPile(cards...)
		}
	}
	return p
}
