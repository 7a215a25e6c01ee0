package packed

import (
	"fmt"

	"klondike/engine"
)

// A Deal is the tables that stay fixed while a position is searched. The position need not be a fresh deal.
//
// A column card is settled if it has a slot of its own where it lies: on a parent that is face up from the start, or
// as a king at the bottom. It is loose from the moment that it is uncovered. Every other column card becomes the head
// of its column in turn, and must leave before the cards under it show. In the face-up column 4♦ 9♠ 8♥ 2♣, the first
// head is 2♣. When it leaves, 9♠ is the head and 8♥ is loose, since 9♠ can carry it away. The last head is 4♦.
type Deal struct {
	Rules engine.Rules
	Goal  Goal // EveryCard after Load
	Off   Cuts // set before Load, by tests alone
	Start State
	Talon Talon
	columns

	position engine.Position
	origin   [tableSize]engine.Place // Waste stands for the whole talon
}

// columns says how the column cards lie. Some of its tables have the talon's cards too.
type columns struct {
	Settled  Set
	Deepest  Set // the last head of each column
	Bottom   Set // those that leave their column empty
	Blockers Set // heads that cover a lower card of their suit, and so cannot go up from where they are
	Deep     Set // heads with three cards or more under them

	nextHead [tableSize]Set   // the head that shows when this one leaves
	nextRun  [tableSize]Set   // the settled cards that show with it
	depth    [tableSize]uint8 // the cards under a head, or before a talon card
	layRoom  [tableSize]room  // what laying a head does to the room
	outKey   [tableSize]Key   // what a card's coming out adds to the key
}

// Load fills the tables from a valid position. It fails only if the position is too large for a Key.
func (d *Deal) Load(p *engine.Position, r engine.Rules) error {
	if size := p.Stock.Len() + p.Waste.Len(); size > MaxTalon {
		return fmt.Errorf("the position is too large: the stock and waste hold %d cards, and the limit is %d",
			size, MaxTalon)
	}
	d.Rules, d.Goal, d.position, d.Start = r, EveryCard, *p, State{}
	d.Settled, d.Deepest, d.Bottom, d.Blockers, d.Deep = 0, 0, 0, 0, 0
	for suit, top := range p.Foundations {
		for rank := engine.Ace; rank <= top; rank++ {
			c := Pack(engine.NewCard(rank, engine.Suit(suit)))
			d.Start.raise(c)
			d.origin[c] = engine.Foundation
		}
	}
	shapes := Key(1)
	for i := range p.Columns {
		shapes *= Key(1 + d.loadColumn(engine.Place(i+1), shapes*shapeUnit))
	}
	if shapes > maxShapes {
		return fmt.Errorf("the position is too large: its columns can be uncovered in %d ways, and the limit, "+
			"that of a fresh deal, is %d", shapes, maxShapes)
	}
	d.loadTalon(p)
	return nil
}

// loadColumn links a column's heads from the bottom up, and counts them.
func (d *Deal) loadColumn(at engine.Place, unit Key) (heads int) {
	column := &d.position.Columns[at-1]
	const deep = 3
	var head, run, under, below Set
	uncovered := emptyColumn // the room that the next head will leave behind
	for i := range column.Len() {
		c := packIn(at, column.At(i))
		under, d.origin[c] = under|c.Set(), at
		onFaceUpCard := i > column.FaceDown || i > 0 && d.Rules.FaceUp
		settled := i == 0 && Kings.Has(c) || onFaceUpCard && c.Set().Parents()&below != 0
		below = c.Set()
		if settled {
			run |= c.Set()
			d.Settled |= c.Set()
			uncovered += c.gives() - c.takes()
			continue
		}
		d.Deepest |= c.Set().If(heads == 0)
		d.Bottom |= c.Set().If(i == 0)
		d.Blockers |= c.Set().If(under&c.AllLower() != 0)
		d.nextHead[c], d.nextRun[c], d.depth[c], d.outKey[c] = head, run, uint8(i), unit
		d.layRoom[c] = uncovered - c.takes()
		d.Deep |= c.Set().If(i >= deep)
		head, run, uncovered = c.Set(), 0, c.gives()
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

// Opens is what a card's moving lays open: what a head uncovers, the card before a talon card, and FreeColumn if it
// leaves its column empty.
func (d *Deal) Opens(c Card) Set {
	switch {
	case d.Start.Talon.Has(c):
		return d.Talon.CardsAt(d.PlaceOf(c) >> 1)
	case (d.Bottom | d.Settled&Kings).Has(c):
		return FreeColumn
	case (d.Start.Up | d.Settled).Has(c):
		return 0
	}
	next, run := d.Uncovers(c)
	return next | run
}

// Depth is the number of cards that started under a head, or before a talon card.
func (d *Deal) Depth(c Card) int { return int(d.depth[c%tableSize]) }
