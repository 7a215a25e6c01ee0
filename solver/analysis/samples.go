package analysis

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"klondike/engine"
)

// piles are the position's piles, in the order in which samples fill them.
func piles(p *engine.Position) []*engine.Pile {
	all := []*engine.Pile{&p.Waste, &p.Stock}
	for i := range p.Columns {
		all = append(all, &p.Columns[i].Pile)
	}
	return all
}

// unseenCards are the cards that a position's unseen ones must be.
func unseenCards(p *engine.Position) ([]engine.Card, error) {
	var present []engine.Card
	for _, pile := range piles(p) {
		present = append(present, pile.Cards()...)
	}
	var absent []engine.Card
	for c := engine.NewCard(engine.Ace, engine.Clubs); c.Rank() <= engine.King; c++ {
		if !isUp(p, c) && !slices.Contains(present, c) {
			absent = append(absent, c)
		}
	}
	unseen := len(present) - len(slices.DeleteFunc(present, func(c engine.Card) bool { return c == engine.Unseen }))
	switch unseen {
	case 0:
		return nil, p.Validate()
	case len(absent):
		return absent, nil
	}
	return nil, fmt.Errorf("the position has %d unseen cards (??), but %d cards are not shown", unseen, len(absent))
}

// sample lays the unseen cards at random in n ways, the same each time. The first ways do not depend on n.
func sample(p engine.Position, unseen []engine.Card, n int) []*engine.Position {
	luck := rand.New(rand.NewPCG(0, 0))
	samples := make([]*engine.Position, n)
	for i := range samples {
		luck.Shuffle(len(unseen), func(a, b int) { unseen[a], unseen[b] = unseen[b], unseen[a] })
		samples[i] = new(p)
		rest := unseen
		for _, pile := range piles(samples[i]) {
			cards := pile.Cards()
			for at, c := range cards {
				if c == engine.Unseen {
					cards[at], rest = rest[0], rest[1:]
				}
			}
			*pile = engine.NewPile(cards...)
		}
	}
	return samples
}
