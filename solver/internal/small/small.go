// Package small makes endgames for tests: few cards, badly placed, under any rules.
package small

import (
	"math/rand/v2"

	"klondike/engine"
)

// Game is a random position with at most 24 cards in play, and random rules.
func Game(random *rand.Rand) (p engine.Position, r engine.Rules) {
	r = engine.Rules{
		Draw: 1 + random.IntN(5), Passes: max(random.IntN(6)-2, 0),
		FaceUp: random.IntN(3) == 0, WorryBack: random.IntN(3) == 0,
	}
	p.TurnOvers = random.IntN(max(r.Passes, 1))

	var cards []engine.Card
	for suit := range engine.Suit(engine.NumSuits) {
		p.Foundations[suit] = engine.Rank(7 + random.IntN(4))
		for rank := p.Foundations[suit] + 1; rank <= engine.King; rank++ {
			cards = append(cards, engine.NewCard(rank, suit))
		}
	}
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })

	talon := random.IntN(len(cards) * 2 / 3)
	waste := random.IntN(talon+1) * random.IntN(2)
	p.Waste, p.Stock = engine.NewPile(cards[:waste]...), engine.NewPile(cards[waste:talon]...)

	var piles [engine.NumColumns][]engine.Card
	width := min(2+random.IntN(10), engine.NumColumns)
	for i, c := range cards[talon:] {
		if i >= width {
			i = random.IntN(width)
		}
		piles[i] = append(piles[i], c)
	}
	for i, pile := range piles {
		p.Columns[i] = engine.Column{Pile: engine.NewPile(pile...), FaceDown: random.IntN(max(len(pile), 1))}
	}
	return p.Under(r), r
}
