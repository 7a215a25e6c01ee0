package packed

// rows is a power of two above every remainder, so that a mask stands in for the bounds check.
const rows = 32

// Draws works out which talon cards end a draw, and so come to the top of the waste. That is every nth bit of a set,
// which a table gives for eight places at a time.
type Draws struct {
	draw      int
	remainder [tableSize]uint8    // by number: that number modulo draw
	eights    [rows][1 << 8]eight // [r][cards], if r cards of a draw came before them
}

// An eight is how the draws fall on eight places.
type eight struct {
	ends uint8 // the cards that end a draw
	over uint8 // the cards of a draw that is still going on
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
		row := &t.eights[r]
		row[0] = eight{over: uint8(r)}
		for cards := Places(1); int(cards) < len(row); cards++ {
			row[cards] = eight{row[cards^cards.Last()].ends, uint8(t.Remainder(r + cards.Len()))}
			if row[cards].over == 0 {
				row[cards].ends |= uint8(cards.Last())
			}
		}
	}
}

// Remainder is n modulo the draw, for n under 64.
func (t *Draws) Remainder(n int) int { return int(t.remainder[uint(n)%tableSize] % rows) }

// tops is the cards that end a full draw, if so many cards of the first draw came before them.
func (t *Draws) tops(cards Places, before int) Places {
	low := t.eights[uint(before)%rows][uint8(cards)]
	middle := t.eights[low.over%rows][uint8(cards>>8)]
	return Places(low.ends) | Places(middle.ends)<<8 | Places(t.eights[middle.over%rows][uint8(cards>>16)].ends)<<16
}

// PassTops is the cards that end a draw in a pass through these cards.
func (t *Draws) PassTops(cards Places) Places { return t.tops(cards, 0) | cards.Last() }

// TopsAfter is the cards that come to the top of the waste in the rest of a pass, once one has been taken from it.
func (t *Draws) TopsAfter(left, taken Places) Places {
	waste := left & taken.Before()
	return waste.Last() | t.PassTops(left^waste)
}

// OneShort is the cards that would end a draw if one earlier card went.
func (t *Draws) OneShort(cards Places) Places { return t.tops(cards, t.draw-1) }

// Shortfalls sorts talon cards by how many earlier cards must go before they end a draw. In Draw 3:
//
//	card       4♣ 9♦ K♠ 2♥ J♣ 6♦
//	shortfall   1  2  0  1  2  0
//
// So once 9♦ has gone, 2♥ could end a draw. J♣ could once two of the cards before it have gone.
type Shortfalls struct {
	cards Places
	by    [MaxTalon]Places
	draw  int
}

// Shortfalls fills f for a pass through these cards.
func (t *Draws) Shortfalls(f *Shortfalls, cards Places) {
	f.cards, f.draw, f.by[0] = cards, t.draw, t.tops(cards, 0)
	for n := 1; n < t.draw; n++ {
		f.by[n] = t.tops(cards, t.draw-n)
	}
}

// CouldEndDraw is the cards that end a draw in a pass from which some of the gone cards are missing.
func (f *Shortfalls) CouldEndDraw(gone Places) Places {
	tops := f.by[0]
	for _, cards := range f.by[1:f.draw] {
		tops |= cards & gone.After()
		gone = gone.Rest()
	}
	return tops
}

// laterPassTops is the cards that could end a draw in a pass, if at least these cards are left for it.
func (f *Shortfalls) laterPassTops(left Places) Places {
	return f.CouldEndDraw(f.cards&^left) | f.cards.Last()
}

// Regrouping is the places at which another gone card could change CouldEndDraw. That looks only at the first gone
// cards, one fewer than a draw.
func (f *Shortfalls) Regrouping(gone Places) Places {
	var last Places = 1
	for range f.draw - 1 {
		last, gone = gone.First(), gone.Rest()
	}
	return last.Before()
}
