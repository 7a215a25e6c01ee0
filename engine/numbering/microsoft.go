package numbering

import "klondike/engine"

// microsoft follows the Microsoft Solitaire Collection, as lonelybot deals it. Its seeds run up to 52! - 1.
var microsoft = numbering{
	name: "microsoft",
	spans: []span{{
		first: decimal("0"),
		last:  decimal("80658175170943878571660636856403766975289505440883277823999999999999"),
		deal:  dealMicrosoft,
	}},
}

// dealMicrosoft needs no generator: the seed's digits, in a mixed radix, are the shuffle's choices.
func dealMicrosoft(seed number) engine.Position {
	d := bySuit(spades, hearts, clubs, diamonds)
	d.shuffle(func(n uint32) uint32 {
		var digit number
		seed.DivMod(&seed, &number{uint64(n)}, &digit)
		return low32(digit)
	})
	return leftToRight.deal(d.reversed())
}
