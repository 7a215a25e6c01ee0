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

// dealMicrosoft needs no generator. The shuffle's first choice is the remainder of the seed by 52, its second is the
// remainder of that quotient by 51, and so on.
func dealMicrosoft(seed number) engine.Position {
	d := bySuit(spades, hearts, clubs, diamonds)
	d.shuffle(func(n uint32) uint32 {
		var digit number
		seed.DivMod(&seed, &number{uint64(n)}, &digit)
		return low32(digit)
	})
	return leftToRight.deal(d.reversed())
}
