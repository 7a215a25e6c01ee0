package packed

import (
	"fmt"

	"klondike/engine"
)

// A Deal is the tables that stay fixed while a position is searched. The position need not be a fresh deal.
//
// A column card is settled if it has a slot of its own where it lies: on a parent that is face up from the start, or
// as a king at the bottom. It is loose from the moment that it is uncovered. Every other column card becomes the head
// of its column in turn, and must leave before the cards under it show.
type Deal struct {
	Rules    engine.Rules
	Off      Cuts // set before Load, by tests alone
	Start    State
	Settled  Set
	Bottom   Set // the deepest head of each column that is empty once that head has left
	Blockers Set // heads that cover a lower card of their suit, and so cannot go up from where they are
	Talon    Talon

	position engine.Position
	nextHead [tableSize]Set   // the head that shows when this one leaves
	nextRun  [tableSize]Set   // the settled cards that show with it
	depth    [tableSize]uint8 // the cards under a head, or before a talon card
	outKey   [tableSize]Key   // what a card's coming out adds to the key
}

// Load fills the tables from a valid position. It fails only if the position is too large for a Key.
func (d *Deal) Load(p *engine.Position, r engine.Rules) error {
	if size := p.Stock.Len() + p.Waste.Len(); size > MaxTalon {
		return fmt.Errorf("the position is too large: the stock and waste hold %d cards, and the limit is %d",
			size, MaxTalon)
	}
	d.Rules, d.position, d.Start, d.Settled, d.Bottom, d.Blockers = r, *p, State{}, 0, 0, 0
	for suit, top := range p.Foundations {
		for rank := engine.Ace; rank <= top; rank++ {
			d.Start.raise(Pack(engine.NewCard(rank, engine.Suit(suit))))
		}
	}
	shapes := Key(1)
	for i := range p.Columns {
		shapes *= Key(1 + d.loadColumn(&p.Columns[i], shapes*shapeUnit))
	}
	if shapes > maxShapes {
		return fmt.Errorf("the position is too large: its columns can be uncovered in %d ways, and the limit, "+
			"that of a fresh deal, is %d", shapes, maxShapes)
	}
	d.loadTalon(p)
	return nil
}

// loadColumn links a column's heads from the bottom up, and counts them.
func (d *Deal) loadColumn(column *engine.Column, unit Key) (heads int) {
	var head, run, under Set
	for i := range column.Len() {
		c := Pack(column.At(i))
		under |= c.Set()
		onFaceUpCard := i > column.FaceDown || i > 0 && d.Rules.FaceUp
		if i == 0 && Kings.Has(c) || onFaceUpCard && column.At(i).FitsOn(column.At(i-1)) {
			run |= c.Set()
			d.Settled |= c.Set()
			continue
		}
		if i == 0 {
			d.Bottom |= c.Set()
		}
		if under&c.Suit()&(c.Set()-1) != 0 {
			d.Blockers |= c.Set()
		}
		d.nextHead[c], d.nextRun[c], d.depth[c], d.outKey[c] = head, run, uint8(i), unit
		head, run = c.Set(), 0
		heads++
	}
	d.Start.Heads |= head
	d.Start.Loose |= run
	return heads
}

// Uncovers is what shows when a head leaves: the next head, if any, and the settled cards on it.
func (d *Deal) Uncovers(head Card) (next, run Set) {
	return d.nextHead[head%tableSize], d.nextRun[head%tableSize]
}

// Depth is the number of cards that started under a head, or before a talon card.
func (d *Deal) Depth(c Card) int { return int(d.depth[c%tableSize]) }
