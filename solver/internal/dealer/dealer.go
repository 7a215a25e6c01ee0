// Package dealer keeps the cards of a game, and shows a player only those that have come into sight.
package dealer

import (
	"klondike/engine"
	"klondike/solver/internal/sight"
)

// A Dealer runs one game.
type Dealer struct {
	TopOnly bool // as in sight.View

	position engine.Position
	rules    engine.Rules
	seen     [engine.NumSuits + engine.DeckSize]bool // by card
}

// New starts a game from a valid position. The player has seen the face-up cards and the waste, and the stock too if
// the waste has been turned over.
func New(p engine.Position, r engine.Rules) Dealer {
	d := Dealer{position: p.Under(r), rules: r}
	if p.TurnOvers > 0 {
		d.show(&d.position.Stock, 0)
	}
	d.look()
	return d
}

// Play makes moves under the plain rules.
func (d *Dealer) Play(moves ...engine.Move) error {
	for _, m := range moves {
		if err := d.position.Apply(d.rules, m); err != nil {
			return err
		}
		d.look()
	}
	return nil
}

// CardsUp is the score so far.
func (d *Dealer) CardsUp() int { return d.position.CardsUp() }

// View is the game as the player knows it.
func (d *Dealer) View() (sight.View, error) {
	p := d.position
	for _, pile := range p.Piles() {
		cards := pile.Cards()
		for depth, c := range cards {
			if !d.seen[c] {
				cards[depth] = engine.Unseen
			}
		}
		*pile = engine.NewPile(cards...)
	}
	view, err := sight.NewView(p, d.rules)
	view.TopOnly = d.TopOnly
	return view, err
}

func (d *Dealer) look() {
	covered := 0
	if d.TopOnly {
		covered = max(d.position.Waste.Len()-1, 0)
	}
	d.show(&d.position.Waste, covered)
	for i := range d.position.Columns {
		d.show(&d.position.Columns[i].Pile, d.position.Columns[i].FaceDown)
	}
}

func (d *Dealer) show(pile *engine.Pile, from int) {
	for depth := from; depth < pile.Len(); depth++ {
		d.seen[pile.At(depth)] = true
	}
}
