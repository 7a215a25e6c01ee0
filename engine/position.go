package engine

import (
	"errors"
	"fmt"
	"strings"
)

// A Column is one of the seven piles of the tableau.
type Column struct {
	Pile
	FaceDown int // how many of its deepest cards are face down
}

// A Position is a game at some moment. It is a plain value: a copy is independent, and it can be a map key.
type Position struct {
	Columns     [NumColumns]Column
	Stock       Pile           // the top card is drawn first
	Waste       Pile           // the top card is playable
	Foundations [NumSuits]Rank // the top rank of each suit, 0 if none
	TurnOvers   int            // times that the waste was turned over; counted only under a limit on passes
}

// Won reports whether every card is on the foundations.
func (p *Position) Won() bool {
	return p.Foundations == [NumSuits]Rank{King, King, King, King}
}

// CardsUp is the number of cards on the foundations, which is the score.
func (p *Position) CardsUp() (cards int) {
	for _, top := range p.Foundations {
		cards += int(top)
	}
	return cards
}

// Under is the position as it lies under the rules: in the face-up game, every column card is turned up.
func (p Position) Under(r Rules) Position {
	if r.FaceUp {
		for i := range p.Columns {
			p.Columns[i].FaceDown = 0
		}
	}
	return p
}

// Validate reports why the position cannot be played: it must hold every card once, with none unseen, and no column
// may end in a face-down card.
func (p *Position) Validate() error {
	var copies [1 << 8]int16 // by card
	count := func(pile *Pile) {
		for _, c := range pile.cards[:pile.size] {
			copies[c]++
		}
	}
	count(&p.Stock)
	count(&p.Waste)
	size := p.Stock.Len() + p.Waste.Len()
	for i := range p.Columns {
		column := &p.Columns[i]
		if column.FaceDown < 0 || column.FaceDown >= max(column.Len(), 1) {
			return fmt.Errorf("column %d cannot have %d of its %d cards face down", i+1, column.FaceDown, column.Len())
		}
		count(&column.Pile)
		size += column.Len()
	}
	for suit, top := range p.Foundations {
		if top > King {
			return fmt.Errorf("a foundation cannot hold %d cards", top)
		}
		for rank := Ace; rank <= top; rank++ {
			copies[NewCard(rank, Suit(suit))]++
		}
		size += int(top)
	}
	if copies[Unseen] > 0 {
		return errors.New("the position has unseen cards (??), and every card must be known")
	}
	if p.TurnOvers < 0 {
		return fmt.Errorf("the waste cannot have been turned over %d times", p.TurnOvers)
	}

	var faults []string
	for c := NewCard(Ace, Clubs); c.known(); c++ {
		switch n := copies[c]; {
		case n == 0:
			faults = append(faults, fmt.Sprintf("%v is missing", c))
		case n > 1:
			faults = append(faults, fmt.Sprintf("%v appears %d times", c, n))
		}
	}
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, ", "))
	}
	if size != DeckSize {
		return fmt.Errorf("the position has %d cards, not %d", size, DeckSize)
	}
	return nil
}

// FirstColumnPile is the index of column 1 among the Piles.
const FirstColumnPile = 2

// Piles is the waste, the stock and the columns, in that order.
func (p *Position) Piles() [FirstColumnPile + NumColumns]*Pile {
	c := &p.Columns
	return [...]*Pile{&p.Waste, &p.Stock, &c[0].Pile, &c[1].Pile, &c[2].Pile, &c[3].Pile, &c[4].Pile, &c[5].Pile, &c[6].Pile}
}
