package prover

import "klondike/solver/internal/packed"

// Activity says how often and how lately each card was part of a jam. Freeing the least active first keeps the
// clauses on one subject, until that is resolved.
//
// It is a count for each card, and every so often all the counts are halved. A set holds one binary digit of every
// count, so no work loops over the cards.
type activity struct {
	digits [5]packed.Set // the least significant first
	latest packed.Set
	jams   int
}

// halfLife is as many jams as the digits can count twice.
const halfLife = 16

func (a *activity) least(cards packed.Set) packed.Card {
	d := &a.digits
	return cards.Prefer(^d[4]).Prefer(^d[3]).Prefer(^d[2]).Prefer(^d[1]).Prefer(^d[0]).Prefer(^a.latest).First()
}

func (a *activity) raise(cards packed.Set) {
	a.latest = cards
	for i, digit := range a.digits {
		a.digits[i], cards = digit^cards, digit&cards
	}
	a.jams++
	if a.jams%halfLife == 0 {
		d := &a.digits
		*d = [...]packed.Set{d[1], d[2], d[3], d[4], 0}
	}
}
