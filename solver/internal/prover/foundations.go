package prover

import (
	"math/bits"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A foundationSet is a set of choices of foundations, with a bit for each of the 14 × 14 × 14 × 14. Locks use it to follow
// every way that cards could go up and down.
//
// It is a square of cells, by the heights of hearts and of diamonds, and each cell is a plane of the black heights. Moving
// one card goes to the next cell if the card is red, and to the next bit of the plane if it is black:
//
//	             diamonds 7        diamonds 8
//	hearts 7   [ both down ] ──── [ 8♦ up   ]
//	                 │                 │
//	hearts 8   [ 8♥ up     ] ──── [ both up ]
//
// If neither "both" cell is allowed, nothing spreads from 8♥ up to 8♦ up. That is the lock in lock.go.
type foundationSet [side][side]plane

// add puts in the foundations that hold these cards, and reports whether they are new.
func (f *foundationSet) add(up packed.Set) bool {
	cell, bit := &f[(up & hearts).Len()][(up&diamonds).Len()], point((up&clubs).Len(), (up&spades).Len())
	isNew := cell.and(bit).empty()
	*cell = cell.or(bit)
	return isNew
}

// fill makes f all the foundations that suit the snapshot, and have at least these cards up.
func (f *foundationSet) fill(s snapshot, up packed.Set) {
	var fits [engine.King][2][2]plane // by rank, and by whether its heart and its diamond are down
	for rank := range fits {
		cards := packed.Aces << (engine.NumSuits * rank)
		for heartIsDown := range 2 {
			for diamondIsDown := range 2 {
				down := cards & (hearts.If(heartIsDown == 1) | diamonds.If(diamondIsDown == 1))
				fits[rank][heartIsDown][diamondIsDown] = s.blacksThatFit(cards, down)
			}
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
			for rank := range fits {
				cell = cell.and(fits[rank][packed.OneIf(rank >= h)][packed.OneIf(rank >= d)])
			}
			f[h][d] = cell
		}
	}
}

// blacksThatFit is the black foundations that obey the slot rule, when just these red cards of a rank are down. If 8♥ alone
// is down, some black nine must be down to hold it, and at most one black seven may be down to lie on it.
func (s snapshot) blacksThatFit(rank, down packed.Set) plane {
	reds, loose := rank&(hearts|diamonds), (down & s.takers).Len()
	redsFit := withDown(reds.Parents()&s.holders, loose)
	if rank == packed.Kings {
		redsFit = wholePlane.without(withDown(rank&^reds&s.takers, s.columns-loose+1))
	}
	tooManyChildren := withDown(reds.Children()&s.takers, (down&s.holders).Len()+1)
	return redsFit.without(tooManyChildren)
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
					stale[h] |= 1<<d<<1 | 1<<d>>1 // its four neighbours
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
