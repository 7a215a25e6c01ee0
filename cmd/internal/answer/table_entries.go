package answer

import (
	"errors"
	"fmt"
	"slices"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/record"
)

// enter adds moves and cards to the record. Each card goes to the first spot that is wanted then.
func (a *Table) enter(texts []string, wanted func(record.Game) []record.Spot) error {
	g, p := &a.record, a.position
	for i, text := range texts {
		entries, err := notation.ReadEntries(text)
		switch {
		case err != nil:
		case len(entries) != 1:
			err = errors.New("it must be one move or one card")
		case entries[0].IsUnseen():
			err = errors.New("?? names no card, and a table takes each card that it wants by name")
		case entries[0].IsMove():
			if err = p.Apply(a.Rules, entries[0].Move); err != nil {
				err = fmt.Errorf("%v is illegal: %w", entries[0].Move, err)
			}
			g.Moves = append(g.Moves, entries[0].Move)
		default:
			*g, err = named(*g, wanted(*g), entries[0].Card)
			p = g.Position()
		}
		if err != nil {
			return fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return nil
}

// named is the game with a card at the first of the spots.
func named(g record.Game, wanted []record.Spot, card engine.Card) (record.Game, error) {
	if len(wanted) == 0 {
		return g, notAskedFor(card)
	}
	err := g.Name(wanted[0], card)
	return g, err
}

// unseenSpots is every unseen card: each column from its deepest, then the waste, then the stock in drawing order.
func unseenSpots(g record.Game) (spots []record.Spot) {
	p := g.Position()
	add := func(at engine.Place, pile *engine.Pile) {
		for depth, c := range pile.Cards() {
			if c == engine.Unseen {
				spots = append(spots, record.Spot{At: at, Depth: depth})
			}
		}
	}
	for i := range p.Columns {
		add(engine.Place(i+1), &p.Columns[i].Pile)
	}
	add(engine.Waste, &p.Waste)
	before := len(spots)
	add(engine.Stock, &p.Stock)
	slices.Reverse(spots[before:])
	return spots
}
