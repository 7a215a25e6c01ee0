package prover

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// An openings table says what the moves of a set of cards lay open, eight cards at a time. That is faster than a loop
// over the cards, whose length the processor cannot guess.
//
// A head opens the cards under it that then show, and a talon card the one before it. The last card to leave a column
// opens packed.FreeColumn.
type openings [7][1 << 8]packed.Set

func (t *openings) load(d *packed.Deal) {
	for c := range packed.Card(engine.DeckSize) {
		packed.AddToSubsets(t[c/8][:], int(c%8), d.Opens(c))
	}
}

func (t *openings) of(s packed.Set) packed.Set {
	return t[0][uint8(s)] | t[1][uint8(s>>8)] | t[2][uint8(s>>16)] | t[3][uint8(s>>24)] |
		t[4][uint8(s>>32)] | t[5][uint8(s>>40)] | t[6][uint8(s>>48)]
}
