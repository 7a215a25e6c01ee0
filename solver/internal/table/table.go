// Package table is the transposition table: a set of exact keys that workers share without locks.
package table

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"
	"golang.org/x/sync/errgroup"

	"klondike/solver/internal/packed"
)

// SlotBytes is the memory that one slot takes.
const SlotBytes = 16

// A Table holds the states that some worker has claimed. An entry means "someone expands this", not "this is lost":
// play can have cycles, and then only the end of the whole search shows that a state is lost. A loss that is proved
// sooner is recorded beside the key, and outlasts the claims when a search begins again.
//
// It uses open addressing. xxhash picks the first slot to try, and only the whole key makes a hit. Nothing is ever
// replaced, so the caller must keep the number of entries under the number of slots.
type Table struct {
	slots []Entry
	shift uint
	round uint64 // how many times the claims have been voided
}

// An Entry fills a slot. It is plain words, so that clearing and moving need no atomics.
type Entry struct {
	key  uint64 // zero is empty
	note uint64 // what the state is lost by, with isLost; or else the round in which it was last claimed
}

const isLost = 1 << 63

// LostBy is what was recorded for the state, which is packed.AllCrowded until something is.
func (e *Entry) LostBy() packed.Crowding {
	if note := atomic.LoadUint64(&e.note); note >= isLost {
		return packed.Crowding(note - isLost)
	}
	return packed.AllCrowded
}

// Record notes what the state is lost by.
func (e *Entry) Record(lostBy packed.Crowding) {
	if lostBy != packed.AllCrowded {
		atomic.StoreUint64(&e.note, uint64(lostBy)|isLost)
	}
}

// New is an empty table. The number of slots must be a power of two.
func New(slots int) *Table {
	return &Table{slots: make([]Entry, slots), shift: uint(bits.LeadingZeros64(uint64(slots - 1)))}
}

// Slots is the table's size.
func (t *Table) Slots() int { return len(t.slots) }

// Claim finds the key's entry, or adds it, and reports whether it was unclaimed. Of workers that claim a key at once, exactly
// one is told so. The entry is good until the table is cleared or outgrown.
func (t *Table) Claim(key packed.Key) (_ *Entry, isNew bool) {
	e, added := t.find(key)
	if t.round == 0 {
		return e, added
	}
	note := atomic.LoadUint64(&e.note)
	return e, note < t.round && atomic.CompareAndSwapUint64(&e.note, note, t.round)
}

func (t *Table) find(key packed.Key) (_ *Entry, added bool) {
	for i := t.home(key); ; i = t.next(i) {
		e := &t.slots[i]
		if atomic.LoadUint64(&e.key) == 0 && atomic.CompareAndSwapUint64(&e.key, 0, uint64(key)) {
			return e, true
		}
		if atomic.LoadUint64(&e.key) == uint64(key) {
			return e, false
		}
	}
}

// VoidClaims leaves only the recorded losses claimed. No one else may be using the table.
func (t *Table) VoidClaims() { t.round++ }

// Clear empties the table. No one else may be using it.
func (t *Table) Clear() {
	clear(t.slots)
	t.round = 0
}

// Grown is a table of more slots with the same entries. No one may be claiming meanwhile, so it puts the workers' cores
// to use. A large table takes seconds to move, so it asks now and then whether to give up, and is nil if so.
func (t *Table) Grown(slots, workers int, giveUp func() bool) *Table {
	const slotsPerQuestion = 1 << 15
	grown := New(slots)
	grown.round = t.round
	var movers errgroup.Group
	movers.SetLimit(workers)
	for part := range slices.Chunk(t.slots, slotsPerQuestion) {
		if giveUp() {
			_ = movers.Wait() // they have no errors
			return nil
		}
		movers.Go(func() error { grown.add(part); return nil })
	}
	_ = movers.Wait()
	return grown
}

// add puts in entries whose keys are new. It writes before it reads, so that a fresh page faults only once.
func (t *Table) add(entries []Entry) {
	for _, entry := range entries {
		if entry.key == 0 {
			continue
		}
		i := t.home(packed.Key(entry.key))
		for !atomic.CompareAndSwapUint64(&t.slots[i].key, 0, entry.key) {
			i = t.next(i)
		}
		t.slots[i].note = entry.note
	}
}

// home uses the hash's top bits, so that Grown writes its table from one end to the other.
func (t *Table) home(key packed.Key) int {
	var b [8]byte
	binary.LittleEndian.PutUint64(b[:], uint64(key))
	return int(xxhash.Sum64(b[:]) >> (t.shift % 64))
}

func (t *Table) next(i int) int { return (i + 1) & (len(t.slots) - 1) }
