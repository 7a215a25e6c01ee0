package numbering

import "klondike/engine"

// klondikeSolver follows Klondike-Solver's /G N.
var klondikeSolver = numbering{name: "klondike-solver", spans: signed32(dealKlondikeSolver)}

func dealKlondikeSolver(seed number) engine.Position {
	s := low32(seed)
	random := mixer{value: s, mix: 51651237, twist: 895213268}
	random.skip(50)
	random.value = 0x9417B3AF ^ s ^ signedShift(s, 15)
	random.skip(950)

	d := bySuit(clubs, diamonds, spades, hearts)
	for range 269 {
		d.swap(random.next()%engine.DeckSize, random.next()%engine.DeckSize)
	}
	return leftToRight.deal(d)
}

// A mixer is that program's own generator.
type mixer struct{ value, mix, twist uint32 }

func (m *mixer) next() uint32 {
	y := (m.twist - m.mix) ^ m.twist ^ m.value ^ m.mix
	m.mix ^= m.twist ^ m.value
	m.value ^= m.twist - m.mix
	m.twist ^= m.value ^ y
	m.value ^= m.twist<<7 ^ signedShift(m.mix, 16) ^ y<<8
	return m.value &^ (1 << 31)
}

func (m *mixer) skip(outputs int) {
	for range outputs {
		m.next()
	}
}

func signedShift(x uint32, by int) uint32 { return uint32(int32(x) >> by) }
