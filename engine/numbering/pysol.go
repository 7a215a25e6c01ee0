package numbering

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"klondike/engine"
)

// pysol follows PySolFC's Klondike games.
var pysol = numbering{
	name: "pysol",
	spans: []span{
		{first: decimal("1"), last: decimal("100000000000000000000"), deal: dealPySol},
		{prefix: "ms", first: decimal("1"), last: decimal("8589934591"), deal: dealPySolMS},
	},
	tidy: tidyPySol,
}

// pysolOrder deals the face-down cards from right to left, and then the face-up ones.
var pysolOrder = func() dealingOrder {
	faceUp := func(at destination) bool { return at.depth == at.column }
	order := slices.DeleteFunc(slices.Clone(rightToLeft), faceUp)
	for column := engine.NumColumns - 1; column >= 0; column-- {
		order = append(order, destination{column, column})
	}
	return order
}()

// pysolGrouped matches a number such as 12345-67890 or 1,000,000.
var pysolGrouped = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[0-9]+([-_., ][0-9]{3,})+$`) })

// tidyPySol follows the game, which shows a number after a #, and ignores separators in it. Here a group needs three
// digits or more, so that 24.0 is refused and not dealt as 240.
func tidyPySol(seed string) string {
	seed = strings.TrimSpace(strings.TrimPrefix(seed, "#"))
	if pysolGrouped().MatchString(seed) {
		return strings.Join(strings.FieldsFunc(seed, func(r rune) bool { return r < '0' || r > '9' }), "")
	}
	return seed
}

// dealPySol shuffles as Python's random module did, except that small seeds are dealt like the ms ones.
func dealPySol(seed number) engine.Position {
	const firstLarge = 32000
	if seed.LtUint64(firstLarge) {
		return dealPySolMS(seed)
	}
	var key []uint32
	for rest := seed; !rest.IsZero(); rest.Rsh(&rest, 32) {
		key = append(key, low32(rest))
	}
	var random twister
	random.seedByArray(key)

	d := bySuit(clubs, spades, hearts, diamonds)
	d.shuffle(func(n uint32) uint32 {
		high, low := uint64(random.next()>>5), uint64(random.next()>>6)
		fraction := float64(high<<26|low) / (1 << 53) // Python's random(), from 27 bits and 26
		return uint32(fraction * float64(n))
	})
	return pysolOrder.deal(d.reversed())
}

func dealPySolMS(seed number) engine.Position { return pysolOrder.deal(freeCellDeck(seed)) }

// freeCellDeck shuffles as Microsoft's FreeCell does, with the rand of its C library. PySol extends that to seeds of 32
// and 33 bits.
func freeCellDeck(seed number) deck {
	whole := seed.Uint64()
	x := low32(seed)
	d := byRank(clubs, diamonds, hearts, spades)
	d.shuffle(func(n uint32) uint32 {
		x = 214013*x + 2531011
		switch high := x >> 16; {
		case whole < 1<<31:
			return high & 0x7FFF % n
		case whole < 1<<32:
			return (high | 0x8000) % n
		default:
			return (high + 1) % n
		}
	})
	return d.reversed()
}
