package packed

import (
	"fmt"

	"klondike/engine"
)

// Expand turns a line of steps that reaches a won state into real moves, with every draw and hop, up to the last
// card. The engine plays each move, and the error is its refusal: that would be a fault in the solver.
func (d *Deal) Expand(line []Step) ([]engine.Move, error) {
	const usualMoves = 192
	b := board{position: d.position, rules: d.Rules, moves: make([]engine.Move, 0, usualMoves+len(line))}
	b.locateCards(d)
	for _, step := range line {
		b.playStep(step)
	}
	for c := range Card(engine.DeckSize) {
		if b.where[c] != engine.Foundation {
			b.playStep(Raise(c))
		}
	}
	if b.err != nil {
		return nil, b.err
	}
	if !b.position.Won() {
		return nil, engine.ErrNotWon
	}
	return b.moves, nil
}

// A board is a real position on which steps are being played.
type board struct {
	position engine.Position
	rules    engine.Rules
	where    [tableSize]engine.Place // Waste stands for the whole talon
	moves    []engine.Move
	err      error // the first move that the engine refused
}

func (b *board) locateCards(d *Deal) {
	for c := range d.Start.Up.All {
		b.where[c] = engine.Foundation
	}
	for c := range d.Start.Talon.All {
		b.where[c] = engine.Waste
	}
	for at := engine.Place(1); at.IsColumn(); at++ {
		for i := range b.column(at).Len() {
			b.where[Pack(b.column(at).At(i))] = at
		}
	}
}

func (b *board) column(at engine.Place) *engine.Column { return &b.position.Columns[at-1] }

func (b *board) playStep(step Step) {
	c := step.Card()
	card, from := c.Unpack(), b.where[c]
	if from == engine.Waste {
		// Two passes show every card that can be shown.
		for draws := 0; b.position.Waste.Top() != card && draws < 2*MaxTalon; draws++ {
			b.play(engine.Draw())
		}
	}
	if !step.GoesUp() {
		b.move(c, b.slotFor(c))
		return
	}
	if from.IsColumn() && b.column(from).Top() != card {
		b.move(b.lyingOn(card, from), b.where[c.Twin()])
	}
	b.move(c, engine.Foundation)
}

// lyingOn is the card directly on top of a covered one.
func (b *board) lyingOn(card engine.Card, at engine.Place) Card {
	column := b.column(at)
	i := column.Len() - 1
	for column.At(i-1) != card {
		i--
	}
	return Pack(column.At(i))
}

// slotFor is a column that takes the card. If there is none, it is a place that the engine will refuse.
func (b *board) slotFor(c Card) engine.Place {
	if Kings.Has(c) {
		at := engine.Place(1)
		for at.IsColumn() && b.column(at).Len() > 0 {
			at++
		}
		return at
	}
	parent, other := c.Parents()
	if at := b.where[parent]; at.IsColumn() && b.column(at).Top() == parent.Unpack() {
		return at
	}
	return b.where[other]
}

// move plays a card with any run on it.
func (b *board) move(c Card, to engine.Place) {
	if !b.play(engine.Move{Card: c.Unpack(), From: b.where[c], To: to}) {
		return
	}
	b.where[c] = to
	if to.IsColumn() {
		column := b.column(to)
		for i := column.Len() - 1; column.At(i) != c.Unpack(); i-- {
			b.where[Pack(column.At(i))] = to
		}
	}
}

func (b *board) play(m engine.Move) bool {
	if b.err != nil {
		return false
	}
	if err := b.position.Apply(b.rules, m); err != nil {
		b.err = fmt.Errorf("move %d (%v): %w", len(b.moves)+1, m, err)
		return false
	}
	b.moves = append(b.moves, m)
	return true
}
