package packed

import (
	"fmt"

	"klondike/engine"
)

// Expand turns a line of steps that meets the goal into real moves, with every draw and hop, and for a whole game up
// to the last card. The engine plays each move, and the error is its refusal: that would be a fault in the solver.
func (d *Deal) Expand(line []Step) ([]engine.Move, error) { return d.ExpandOnto(line, nil) }

// ExpandOnto is Expand with a choice of parents. A card that has both to choose from is laid on the first, unless it
// is in onSecond at its step's index.
func (d *Deal) ExpandOnto(line []Step, onSecond []Set) ([]engine.Move, error) {
	const usualMoves = 160
	b := board{position: d.position, rules: d.Rules, where: d.origin}
	b.moves = make([]engine.Move, 0, usualMoves+len(line))
	left := Deck &^ d.Start.Up
	for i, step := range line {
		if c := step.Card(); step.GoesUp() {
			b.raise(c)
			left &^= c.Set()
		} else {
			b.lay(c, i < len(onSecond) && onSecond[i].Has(c))
			left |= c.Set()
		}
	}
	for left = left.If(d.Goal == EveryCard); left != 0; left = left.Rest() {
		b.raise(left.First())
	}
	if b.err != nil {
		return nil, b.err
	}
	if Goal(b.position.CardsUp()) < d.Goal {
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

func (b *board) column(at engine.Place) *engine.Column { return &b.position.Columns[at-1] }

func (b *board) raise(c Card) {
	card, from := c.Unpack(), b.where[c]
	if from == engine.Waste {
		b.drawTo(card)
	} else if from.IsColumn() && b.err == nil && b.column(from).Top() != card {
		b.moveRun(b.lyingOn(card, from), b.where[c.Twin()])
	}
	b.play(engine.Move{Card: card, From: from, To: engine.Foundation})
	b.where[c] = engine.Foundation
}

func (b *board) lay(c Card, onSecond bool) {
	from, to := b.where[c], b.slotFor(c, onSecond)
	if from != engine.Waste {
		b.moveRun(c, to)
		return
	}
	b.drawTo(c.Unpack())
	b.play(engine.Move{Card: c.Unpack(), From: from, To: to})
	b.where[c] = to
}

// drawTo gives up after two passes, which show every card that can be shown.
func (b *board) drawTo(card engine.Card) {
	for draws := 0; b.position.Waste.Top() != card && draws < 2*MaxTalon; draws++ {
		b.play(engine.Draw())
	}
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
func (b *board) slotFor(c Card, onSecond bool) engine.Place {
	if Kings.Has(c) {
		at := engine.Place(1)
		for at.IsColumn() && b.column(at).Len() > 0 {
			at++
		}
		return at
	}
	parent, other := c.Parents()
	if onSecond {
		parent, other = other, parent
	}
	if at := b.where[parent]; at.IsColumn() && b.column(at).Top() == parent.Unpack() {
		return at
	}
	return b.where[other]
}

// moveRun lays a card with any run on it.
func (b *board) moveRun(c Card, to engine.Place) {
	if b.play(engine.Move{Card: c.Unpack(), From: b.where[c], To: to}); b.err != nil || !to.IsColumn() {
		return
	}
	column := b.column(to)
	for i := column.Len() - 1; b.where[c] != to; i-- {
		b.where[Pack(column.At(i))] = to
	}
}

func (b *board) play(m engine.Move) {
	if err := b.position.Apply(b.rules, m); err != nil && b.err == nil {
		b.err = fmt.Errorf("move %d (%v): %w", len(b.moves)+1, m, err)
	}
	b.moves = append(b.moves, m)
}
