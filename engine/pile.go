package engine

import "slices"

// A Pile is a stack of cards. It is a plain value: a copy is independent, and equal piles compare equal.
type Pile struct {
	cards [DeckSize]Card
	size  uint8
}

// NewPile stacks the cards, the first one deepest. It panics if there are more than a deck holds.
func NewPile(cards ...Card) Pile {
	var p Pile
	for _, c := range cards {
		p.push(c)
	}
	return p
}

// Len is the number of cards.
func (p *Pile) Len() int { return int(p.size) }

// At is the card with i cards under it.
func (p *Pile) At(i int) Card { return p.cards[:p.size][i] }

// Top is the uppermost card, or Unseen if the pile is empty.
func (p *Pile) Top() Card {
	if p.size == 0 {
		return Unseen
	}
	return p.cards[p.size-1]
}

// Cards is a copy of the cards, deepest first.
func (p *Pile) Cards() []Card { return slices.Clone(p.cards[:p.size]) }

func (p *Pile) push(c Card) {
	p.cards[p.size] = c
	p.size++
}

func (p *Pile) pop() Card {
	p.size--
	c := p.cards[p.size]
	p.cards[p.size] = Unseen
	return c
}

// dealOnto moves n cards one at a time, which reverses their order.
func (p *Pile) dealOnto(q *Pile, n int) {
	from, to := p.cards[p.Len()-n:p.size], q.cards[q.size:][:n]
	for i := range from {
		to[n-1-i], from[i] = from[i], Unseen
	}
	p.size, q.size = p.size-uint8(n), q.size+uint8(n)
}

// slideOnto moves the cards from a depth upwards, all at once.
func (p *Pile) slideOnto(q *Pile, depth int) {
	for i := depth; i < p.Len(); i++ {
		q.push(p.cards[i])
		p.cards[i] = Unseen
	}
	p.size = uint8(depth)
}

// depthOf is the number of cards under c, or -1 if c is not in the pile.
func (p *Pile) depthOf(c Card) int {
	i := p.Len() - 1
	for i >= 0 && p.cards[i] != c {
		i--
	}
	return i
}
