package shortest

import (
	"unsafe"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// visits remember the waypoints on the way to one ending, so that steps which can be made in many orders are followed
// only once. A waypoint that is forgotten is merely followed again. Most endings take a few waypoints, so each begins in a
// small part of the table, which stays in the processor's cache.
type visits struct {
	memory *budget.Pool
	slots  []visit
	bits   uint   // the slots in use, as a power of two
	noted  int    // since the ending began
	era    uint64 // a visit from an earlier era is forgotten
}

const fewestVisitBits, mostVisitBits = 8, 18

// A visit is all that decides how a waypoint can go on. Its slack and its possible steps may differ from those of an
// earlier visit, but they only rule out what no shortest win does from there, by either path.
type visit struct {
	era       uint64
	key       packed.Key
	seats     seats
	debts     debts
	milestone packed.Set
	cost      length
}

func newVisits(memory *budget.Pool) visits {
	v := visits{memory: memory, slots: make([]visit, 1<<fewestVisitBits)}
	memory.Take(v.bytes())
	return v
}

func (v *visits) bytes() int64 { return int64(len(v.slots)) * int64(unsafe.Sizeof(visit{})) }

func (v *visits) release() { v.memory.Give(v.bytes()) }

func (v *visits) forget() { v.era, v.bits, v.noted = v.era+1, fewestVisitBits, 0 }

// isNew notes a waypoint, and reports whether none like it has been seen at its cost or less.
func (v *visits) isNew(s *waypoint) bool {
	const golden = 0x9E3779B97F4A7C15 // spreads a difference in any bit to the top ones
	key, milestone := s.Key(), s.milestone.Cards()
	slot := &v.slots[((uint64(key)*golden+uint64(s.seats))*golden+uint64(s.debts.cards))*golden>>(64-v.bits)]
	if slot.era == v.era && slot.key == key && slot.seats == s.seats && slot.debts == s.debts &&
		slot.milestone == milestone && slot.cost <= s.cost {
		return false
	}
	*slot = visit{v.era, key, s.seats, s.debts, milestone, s.cost}
	if v.noted++; v.noted == 1<<v.bits/2 && v.bits < mostVisitBits {
		v.spread()
	}
	return true
}

// spread moves the visits into four times as many slots, if memory allows.
func (v *visits) spread() {
	if len(v.slots) == 1<<v.bits {
		if !v.memory.TryTake(3 * v.bytes()) {
			return
		}
		v.slots = append(make([]visit, 0, 4*len(v.slots)), v.slots...)[:4*len(v.slots)]
	}
	for i := 1<<v.bits - 1; i >= 0; i-- {
		// The hash gains two low bits, which are not kept, so the visit goes to all four of its possible slots.
		v.slots[4*i], v.slots[4*i+1], v.slots[4*i+2], v.slots[4*i+3] = v.slots[i], v.slots[i], v.slots[i], v.slots[i]
	}
	v.bits += 2
}
