package prover

import (
	"math/bits"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A foundationSet is a set of choices of foundations, with a bit for each of the 14 × 14 × 14 × 14. It is indexed by
// the heights of hearts and of diamonds, and the planes hold those of clubs and spades.
type foundationSet [side][side]plane

// side has room for heights 0 to 13 and then a margin that stays empty, so that a shift cannot wrap round.
const side = 16

// A plane has bit side × clubs + spades for each choice of the black foundations.
type plane struct{ a, b, c, d uint64 }

// The suits, and by black card the plane in which it is not on its foundation.
var (
	hearts, diamonds, clubs, spades = suit(engine.Hearts), suit(engine.Diamonds), suit(engine.Clubs), suit(engine.Spades)

	wholePlane, planeWithDown = planes()
)

func suit(s engine.Suit) packed.Set { return packed.Pack(engine.NewCard(engine.Ace, s)).Suit() }

func planes() (whole plane, down [engine.DeckSize]plane) {
	for c := range int(engine.King) + 1 {
		for s := range int(engine.King) + 1 {
			whole = whole.or(point(c, s))
		}
	}
	for card := range (clubs | spades).All {
		next := plane.moreClubs
		if spades.Has(card) {
			next = plane.moreSpades
		}
		up := whole
		for range card.Rank() {
			up = next(up).and(whole)
		}
		down[card] = whole.without(up)
	}
	return whole, down
}

func point(clubs, spades int) plane {
	var words [4]uint64
	words[clubs/4] = 1 << (clubs%4*side + spades)
	return plane{words[0], words[1], words[2], words[3]}
}

func (p plane) empty() bool           { return p.a|p.b|p.c|p.d == 0 }
func (p plane) or(q plane) plane      { return plane{p.a | q.a, p.b | q.b, p.c | q.c, p.d | q.d} }
func (p plane) and(q plane) plane     { return plane{p.a & q.a, p.b & q.b, p.c & q.c, p.d & q.d} }
func (p plane) without(q plane) plane { return plane{p.a &^ q.a, p.b &^ q.b, p.c &^ q.c, p.d &^ q.d} }
func (p plane) moreSpades() plane     { return plane{p.a << 1, p.b << 1, p.c << 1, p.d << 1} }
func (p plane) fewerSpades() plane    { return plane{p.a >> 1, p.b >> 1, p.c >> 1, p.d >> 1} }

func (p plane) moreClubs() plane {
	return plane{p.a << 16, p.b<<16 | p.a>>48, p.c<<16 | p.b>>48, p.d<<16 | p.c>>48}
}

func (p plane) fewerClubs() plane {
	return plane{p.a>>16 | p.b<<48, p.b>>16 | p.c<<48, p.c>>16 | p.d<<48, p.d >> 16}
}

// withDown is the plane in which at least n of these black twins are down.
func withDown(twins packed.Set, n int) plane {
	switch {
	case n <= 0:
		return wholePlane
	case n > twins.Len():
		return plane{}
	case twins.Len() == 1:
		return planeWithDown[twins.First()]
	case n == 1:
		return planeWithDown[twins.First()].or(planeWithDown[twins.Rest().First()])
	}
	return planeWithDown[twins.First()].and(planeWithDown[twins.Rest().First()])
}

// add puts in the foundations that hold these cards, and reports whether they are new.
func (f *foundationSet) add(up packed.Set) bool {
	cell, bit := &f[(up & hearts).Len()][(up&diamonds).Len()], point((up&clubs).Len(), (up&spades).Len())
	isNew := cell.and(bit).empty()
	*cell = cell.or(bit)
	return isNew
}

// fill makes f all the foundations that suit the snapshot, and have at least these cards up.
//
// Each slot rule is about two red twins and two black ones. So once it is known which red cards of a rank are down,
// the rules that they are in come to a plane.
func (f *foundationSet) fill(s snapshot, up packed.Set) {
	var rules [engine.King][4]plane // by rank, and by whether the heart and the diamond are down
	for rank := range rules {
		row := packed.Aces << (4 * rank)
		reds := row & (hearts | diamonds)
		for i, down := range [...]packed.Set{0, row & diamonds, row & hearts, reds} {
			loose := (down & s.roomy).Len()
			fit := withDown(reds.Parents()&s.holders, loose)
			if row == packed.Kings {
				fit = wholePlane.without(withDown(row&^reds&s.roomy, s.columns-loose+1))
			}
			rules[rank][i] = fit.without(withDown(reds.Children()&s.roomy, (down&s.holders).Len()+1))
		}
	}
	black := wholePlane
	for c := range (s.mayBeUp.NextUp() & (clubs | spades)).All {
		black = black.and(planeWithDown[c])
	}
	for c := range (up & (clubs | spades)).All {
		black = black.without(planeWithDown[c])
	}
	*f = foundationSet{}
	for h := (up & hearts).Len(); h <= (s.mayBeUp & hearts).Len(); h++ {
		for d := (up & diamonds).Len(); d <= (s.mayBeUp & diamonds).Len(); d++ {
			cell := black
			for rank := range rules {
				cell = cell.and(rules[rank][2*oneIf(rank >= h)+oneIf(rank >= d)])
			}
			f[h][d] = cell
		}
	}
}

func oneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}

// keep drops the foundations that are not allowed, and reports whether any are left.
func (f *foundationSet) keep(allowed *foundationSet) bool {
	var left plane
	for h := range engine.King + 1 {
		for d := range engine.King + 1 {
			f[h][d] = f[h][d].and(allowed[h][d])
			left = left.or(f[h][d])
		}
	}
	return !left.empty()
}

// mostUp is the most cards that any of the foundations hold.
func (f *foundationSet) mostUp() (most packed.Goal) {
	for h := range f {
		for d, cell := range &f[h] {
			for up := h + d; !cell.empty(); up++ {
				most, cell = max(most, packed.Goal(up)), cell.fewerClubs().or(cell.fewerSpades()).and(wholePlane)
			}
		}
	}
	return most
}

// spread adds all that can be reached through the allowed foundations, by one card after another going up or down.
func (f *foundationSet) spread(allowed *foundationSet) {
	var stale [side]uint16 // the cells that may have something to take from a neighbour
	for h := range stale {
		stale[h] = 1<<side - 1
	}
	for stale != [side]uint16{} {
		for h := side - 1; h >= 0; h-- {
			for stale[h] != 0 {
				d := bits.Len16(stale[h]) - 1
				stale[h] &^= 1 << d
				if !allowed[h][d].empty() && f.gather(h, d, allowed[h][d]) {
					stale[h] |= 1<<d<<1 | 1<<d>>1
					stale[(h+1)%side] |= 1 << d
					stale[(h+side-1)%side] |= 1 << d
				}
			}
		}
	}
}

// gather spreads to one cell from its neighbours, and then within it. It reports whether the cell has grown.
func (f *foundationSet) gather(h, d int, allowed plane) bool {
	const last = side - 1
	was := f[h][d]
	cell := was.or(f[(h+1)&last][d]).or(f[(h-1)&last][d]).or(f[h][(d+1)&last]).or(f[h][(d-1)&last]).and(allowed)
	for before := (plane{}); cell != before && cell != allowed; {
		before = cell
		cell = cell.or(cell.fewerClubs()).or(cell.fewerSpades()).or(cell.moreClubs()).or(cell.moreSpades()).and(allowed)
	}
	f[h][d] = cell
	return cell != was
}

// raise puts a card on each of the foundations, which must all be ready for it.
func (f *foundationSet) raise(c packed.Card) {
	rank := c.Rank()
	for i := range f {
		switch c.Suit() {
		case hearts:
			f[rank][i], f[rank-1][i] = f[rank-1][i], plane{}
		case diamonds:
			f[i][rank], f[i][rank-1] = f[i][rank-1], plane{}
		case clubs:
			for d, cell := range &f[i] {
				f[i][d] = cell.moreClubs()
			}
		case spades:
			for d, cell := range &f[i] {
				f[i][d] = cell.moreSpades()
			}
		}
	}
}
