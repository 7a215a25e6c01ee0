package shortest

import (
	"unsafe"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// visits is the transposition table of the search for one last step. Raising 3♣ and then laying J♦ comes to the same as
// laying J♦ and then raising 3♣, so only the first order is followed further (cutVisited). A visit that is overwritten is
// merely followed again. Most searches are tiny, so each begins in a small part of the table, which stays in the cache.
type visits struct {
	memory  *budget.Pool
	entries []visit
	bits    uint   // the entries in use, as a power of two
	noted   int    // in this search
	search  uint64 // numbers the searches, so that the visits of earlier ones need no clearing
}

const fewestVisitBits, mostVisitBits = 8, 18

// A visit is all that decides how a leg can go on. The slack and the possible steps may differ between two paths to it, but
// they only rule out what no shortest win does from there, by either path.
type visit struct {
	search      uint64
	key         packed.Key
	whichParent whichParent
	unneeded    unneeded
	unavoidable packed.Set
	cost        length
}

func newVisits(memory *budget.Pool) visits {
	v := visits{memory: memory, entries: make([]visit, 1<<fewestVisitBits)}
	memory.Take(v.bytes())
	return v
}

func (v *visits) bytes() int64 { return int64(len(v.entries)) * int64(unsafe.Sizeof(visit{})) }

func (v *visits) forget() { v.search, v.bits, v.noted = v.search+1, fewestVisitBits, 0 }

// isNew notes a leg so far, and reports whether none like it has been seen at its cost or less.
func (v *visits) isNew(s *legSoFar) bool {
	const golden = 0x9E3779B97F4A7C15 // spreads a difference in any bit to the top ones
	key, unavoidable := s.Key(), s.unavoidable.Cards()
	hash := ((uint64(key)*golden+uint64(s.whichParent))*golden + uint64(s.unneeded.cards)) * golden
	entry := &v.entries[hash>>(64-v.bits)]
	if entry.search == v.search && entry.key == key && entry.whichParent == s.whichParent && entry.unneeded == s.unneeded &&
		entry.unavoidable == unavoidable && entry.cost <= s.cost {
		return false
	}
	*entry = visit{v.search, key, s.whichParent, s.unneeded, unavoidable, s.cost}
	v.noted++
	if v.noted == 1<<v.bits/2 && v.bits < mostVisitBits {
		v.grow()
	}
	return true
}

// grow uses four times as many entries, if memory allows. An index gains two low bits of the hash, which is not kept, so
// each visit is copied to all four entries where it might now be looked for.
func (v *visits) grow() {
	inUse := 1 << v.bits
	if len(v.entries) == inUse {
		if !v.memory.TryTake(3 * v.bytes()) {
			return
		}
		v.entries = append(make([]visit, 0, 4*inUse), v.entries...)[:4*inUse]
	}
	for i := 4*inUse - 1; i > 0; i-- {
		v.entries[i] = v.entries[i/4]
	}
	v.bits += 2
}
