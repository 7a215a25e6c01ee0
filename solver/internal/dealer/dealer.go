// Package dealer keeps the cards of a game, and shows a player only those that have come into sight.
package dealer

import (
	"klondike/engine"
	"klondike/solver/internal/sight"
)

// A Dealer runs one game.
type Dealer struct {
	position engine.Position
	rules    engine.Rules
	topOnly  bool
	seen     [engine.NumSuits + engine.DeckSize]bool // by card
}

// New starts a game, or says why the position or the rules are not valid. The player has seen the face-up cards and the
// waste, and the stock too if the waste has been turned over. With topOnly, each later draw shows only its top card.
func New(p engine.Position, r engine.Rules, topOnly bool) (*Dealer, error) {
	if _, err := sight.NewView(p, r); err != nil {
		return nil, err
	}
	d := &Dealer{position: p.Under(r), rules: r, topOnly: topOnly}
	if p.TurnOvers > 0 {
		d.ShowStock()
	}
	d.show(&d.position.Waste, 0)
	d.showFaceUpCards()
	return d, nil
}

// ShowStock lets the player know the stock, as if it had been drawn through before.
func (d *Dealer) ShowStock() { d.show(&d.position.Stock, 0) }

// Play makes moves under the plain rules.
func (d *Dealer) Play(moves ...engine.Move) error {
	for _, m := range moves {
		if err := d.position.Apply(d.rules, m); err != nil {
			return err
		}
		d.showFaceUpCards()
	}
	return nil
}

// CardsUp is the score so far.
func (d *Dealer) CardsUp() int { return d.position.CardsUp() }

// View is the game as the player knows it.
func (d *Dealer) View() sight.View {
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
	view, _ := sight.NewView(p, d.rules) // New checked the game, and only legal moves have been made
	view.TopOnly = d.topOnly
	return view
}

func (d *Dealer) showFaceUpCards() {
	covered := 0
	if d.topOnly {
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
