package referee

import (
	"slices"

	"klondike/engine"
)

// Altered is a game with a few small changes, which leave at most so many cards off the foundations: cards are swapped,
// moved, turned, sent up or brought down, or the rules change.
func (g Game) Altered(roll Dice, mostCards int) Game {
	p := &g.Position
	for range 1 + roll(3) {
		suit := engine.Suit(roll(engine.NumSuits))
		switch top, kind := &p.Foundations[suit], roll(14); {
		case kind < 3 && !p.Won():
			g = g.Nudged(roll)
		case kind < 8 && *top < engine.King:
			c := engine.NewCard(*top+1+engine.Rank(roll(int(engine.King-*top))), suit)
			remove(p, c)
			insert(roll, p, c)
		case kind < 10 && *top > 0 && cardsLeft(p) < mostCards:
			insert(roll, p, engine.NewCard(*top, suit))
			*top--
		case kind < 12 && *top < engine.King:
			*top++
			remove(p, engine.NewCard(*top, suit))
		case kind == 12:
			p.Columns[roll(engine.NumColumns)].FaceDown = roll(8)
		default:
			g.Rules, p.TurnOvers = AnyRules(roll), 0
		}
	}
	for i := range p.Columns {
		p.Columns[i].FaceDown = min(p.Columns[i].FaceDown, max(p.Columns[i].Len()-1, 0))
	}
	return g
}

func pilesOf(p *engine.Position) []*engine.Pile {
	piles := []*engine.Pile{&p.Stock, &p.Waste}
	for i := range p.Columns {
		piles = append(piles, &p.Columns[i].Pile)
	}
	return piles
}

func remove(p *engine.Position, c engine.Card) {
	for _, pile := range pilesOf(p) {
		*pile = engine.NewPile(slices.DeleteFunc(pile.Cards(), func(other engine.Card) bool { return other == c })...)
	}
}

// insert puts a card anywhere, and often on a parent.
func insert(roll Dice, p *engine.Position, c engine.Card) {
	pile := Pick(roll, pilesOf(p)...)
	at := roll(pile.Len() + 1)
	for i := range p.Columns {
		if parent := slices.IndexFunc(p.Columns[i].Cards(), c.FitsOn); parent >= 0 && roll.oneIn(4) {
			pile, at = &p.Columns[i].Pile, parent+1
		}
	}
	*pile = engine.NewPile(slices.Insert(pile.Cards(), at, c)...)
}
