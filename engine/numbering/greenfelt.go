package numbering

import "klondike/engine"

// greenfelt follows the game numbers of greenfelt.net, as MinimalKlondike deals them.
var greenfelt = numbering{
	name:  "greenfelt",
	spans: []span{{first: decimal("0"), last: decimal("4294967295"), deal: dealGreenfelt}},
}

func dealGreenfelt(seed number) engine.Position {
	const rounds = 7
	x := uint64(low32(seed))
	d := bySuit(clubs, diamonds, hearts, spades)
	for i := range uint32(rounds * engine.DeckSize) {
		x = 16807 * x % (1<<31 - 1) // Park and Miller's generator
		d.swap(i%engine.DeckSize, uint32(x%engine.DeckSize))
	}
	return leftToRight.deal(d.reversed())
}
