package packed

import "math/bits"

// rows is a power of two above every remainder, so that a mask stands in for the bounds check.
const rows = 32

// Draws works out which talon cards end a draw, and so come to the top of the waste. That is every nth bit of a set,
// which a table gives for eight places at a time.
type Draws struct {
	draw      int
	remainder [tableSize]uint8    // by number: that number modulo draw
	ends      [rows][1 << 8]uint8 // [r][cards]: those that end a draw, if r cards of the first came before them
}

func (t *Draws) setDraw(draw int) {
	if t.draw == draw {
		return
	}
	t.draw = draw
	for n := range t.remainder {
		t.remainder[n] = uint8(n % draw)
	}
	for r := range draw {
		ends := &t.ends[r]
		for cards := Places(1); int(cards) < len(ends); cards++ {
			ends[cards] = ends[cards^cards.Last()]
			if t.Remainder(r+cards.Len()) == 0 {
				ends[cards] |= uint8(cards.Last())
			}
		}
	}
}

// Remainder is n modulo the draw, for n under 64.
func (t *Draws) Remainder(n int) int { return int(t.remainder[uint(n)%tableSize] % rows) }

// tops is the cards that end a full draw, if so many cards of the first draw came before them.
func (t *Draws) tops(cards Places, before int) Places {
	low, middle, high := uint8(cards), uint8(cards>>8), uint8(cards>>16)
	beforeMiddle := before + bits.OnesCount8(low)
	beforeHigh := beforeMiddle + bits.OnesCount8(middle)
	return Places(t.ends[t.Remainder(before)][low]) |
		Places(t.ends[t.Remainder(beforeMiddle)][middle])<<8 |
		Places(t.ends[t.Remainder(beforeHigh)][high])<<16
}

// PassTops is the cards that end a draw in a pass through these cards.
func (t *Draws) PassTops(cards Places) Places { return t.tops(cards, 0) | cards.Last() }

// OneShort is the cards that would end a draw if one earlier card went.
func (t *Draws) OneShort(cards Places) Places { return t.tops(cards, t.draw-1) }

// Shortfalls sorts talon cards by how many earlier cards must go before they end a draw.
type Shortfalls struct {
	by   [MaxTalon]Places
	draw int
}

// Shortfalls fills f for a pass through these cards.
func (t *Draws) Shortfalls(f *Shortfalls, cards Places) {
	f.draw, f.by[0] = t.draw, t.tops(cards, 0)
	for n := 1; n < t.draw; n++ {
		f.by[n] = t.tops(cards, t.draw-n)
	}
}

// CouldEndDraw is the cards that end a draw in a pass from which some of the gone cards are missing.
func (f *Shortfalls) CouldEndDraw(gone Places) Places {
	tops := f.by[0]
	for _, cards := range f.by[1:f.draw] {
		tops |= cards & (gone ^ -gone) // those after the first gone card
		gone &= gone - 1
	}
	return tops
}
