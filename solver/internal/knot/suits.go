package knot

import (
	"klondike/engine"
	"klondike/engine/proof"
)

// A Renaming swaps suits in a way that keeps twins together. The game is the same, but the prover breaks its ties differently,
// and so finds another proof, which may be shorter.
type Renaming [engine.NumSuits]engine.Suit

// Renamings are those that undo themselves, beginning with the one that changes nothing.
func Renamings() []Renaming {
	const c, d, h, s = engine.Clubs, engine.Diamonds, engine.Hearts, engine.Spades
	return []Renaming{{c, d, h, s}, {s, h, d, c}, {d, c, s, h}, {h, s, c, d}, {s, d, h, c}, {c, h, d, s}}
}

func (r Renaming) card(c engine.Card) engine.Card { return engine.NewCard(c.Rank(), r[c.Suit()]) }

// Position renames a position in which every card is known.
func (r Renaming) Position(p engine.Position) engine.Position {
	for suit, top := range p.Foundations { // which ranges over a copy
		p.Foundations[r[suit]] = top
	}
	for _, pile := range p.Piles() {
		cards := pile.Cards()
		for i, c := range cards {
			cards[i] = r.card(c)
		}
		*pile = engine.NewPile(cards...)
	}
	return p
}

// Proof renames a proof, in place.
func (r Renaming) Proof(p *proof.Proof) *proof.Proof {
	for _, line := range p.Lines {
		for i, o := range line.Orders {
			line.Orders[i] = proof.Order{First: r.event(o.First), Then: r.event(o.Then)}
		}
		for i, step := range line.Steps {
			line.Steps[i] = r.event(step)
		}
	}
	return p
}

func (r Renaming) event(e proof.Event) proof.Event {
	switch {
	case e.IsOut():
		return proof.Out(r.card(e.Card()))
	case e.IsUp():
		return proof.Up(r.card(e.Card()))
	}
	return e
}
