package search

import (
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/policy"
	"klondike/solver/internal/table"
)

const (
	firstSlots = 1 << 12 // fits the cache, and is cleared in a microsecond
	// maxChoices bounds the steps of a state: seven heads, four foundations, four cards going up, and two talon
	// cards or kings for each of the seven columns.
	maxChoices = 32
	// A search that borrowed this much hands it back to the system, so that the next does not add to it.
	largeLoan = 8 << 20
)

// A store is the memory of a complete search: the shared table and the walkers' stacks. All growth is borrowed from
// the pool first, and what is outgrown stays on loan, since the collector may not have freed it yet.
type store struct {
	memory   *budget.Pool
	borrowed atomic.Int64

	growing sync.RWMutex // read-locked while walking, write-locked to replace the table
	seen    *table.Table
	workers atomic.Int32 // at work, whose cores are idle while the table grows
	entries atomic.Int64 // in the table, or promised to a walk under way

	mu    sync.Mutex
	spare []*walker

	small *table.Table // kept between deals, like the first walker's first stack
	stack walker
	first walker
}

// open readies an empty table with room for the first state, and returns the first walker.
func (s *store) open() *walker {
	if s.small == nil {
		s.small = table.New(firstSlots)
		s.stack.frames = make([]frame, 0, 2*sliceNodes)
		s.stack.choices = make([]policy.Choice, 0, 2*sliceNodes*maxChoices)
	}
	s.seen, s.first = s.small, s.stack
	s.seen.Clear()
	s.entries.Store(1)
	return &s.first
}

func (s *store) release() {
	loan := s.borrowed.Swap(0)
	s.seen, s.spare, s.first = nil, nil, walker{}
	if loan >= largeLoan {
		debug.FreeOSMemory()
	}
	s.memory.Give(loan)
}

func (s *store) borrow(bytes int) bool {
	if !s.memory.TryTake(int64(bytes)) {
		return false
	}
	s.borrowed.Add(int64(bytes))
	return true
}

// walk lets a walker expand some states, if there is memory for all that they could add. If not, it stops the meter.
func (s *store) walk(w *walker, m *budget.Meter, allowed int) (outcome packed.Outcome, nodes int) {
	entries := int(s.entries.Add(int64(allowed)))
	defer func() { s.entries.Add(int64(nodes - allowed)) }()
	if !s.fitStack(w, len(w.frames)+allowed, len(w.choices)+allowed*maxChoices) {
		m.Stop(budget.Memory)
		return packed.Undecided, 0
	}
	s.growing.RLock()
	if entries > s.seen.Slots()/2 {
		s.growing.RUnlock()
		if !s.fitTable(entries, m) {
			m.Stop(budget.Memory) // unless another limit came first
			return packed.Undecided, 0
		}
		s.growing.RLock()
	}
	defer s.growing.RUnlock()
	return w.walk(s.seen, allowed)
}

// fitTable grows a table that would be over half full. When memory is short it grows less, and then fills up further.
func (s *store) fitTable(entries int, m *budget.Meter) bool {
	s.growing.Lock()
	defer s.growing.Unlock()
	for entries > s.seen.Slots()/2 {
		slots := 4 * s.seen.Slots()
		for slots > s.seen.Slots() && !s.borrow(slots*table.SlotBytes) {
			slots /= 2
		}
		if slots == s.seen.Slots() {
			return entries <= slots-slots/8
		}
		grown := s.seen.Grown(slots, max(int(s.workers.Load()), 1), func() bool { return m.Allow(1) == 0 })
		if grown == nil {
			return false
		}
		s.seen = grown
	}
	return true
}

func (s *store) fitStack(w *walker, frames, choices int) bool {
	return fit(s, &w.frames, frames) && fit(s, &w.choices, choices)
}

func fit[T frame | policy.Choice](s *store, stack *[]T, size int) bool {
	if size <= cap(*stack) {
		return true
	}
	size += size / 2
	var item T
	if !s.borrow(size * int(unsafe.Sizeof(item))) {
		return false
	}
	*stack = append(slices.Grow([]T(nil), size), *stack...)
	return true
}

// spareWalker is an empty walker with room for a copy of the victim's stack, or nil if there is no memory for one.
func (s *store) spareWalker(victim *walker) *walker {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.spare) == 0 {
		s.spare = append(s.spare, &walker{})
	}
	w := s.spare[len(s.spare)-1]
	if !s.fitStack(w, len(victim.frames), len(victim.choices)) {
		return nil
	}
	s.spare = s.spare[:len(s.spare)-1]
	return w
}

func (s *store) recycle(w *walker) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.spare = append(s.spare, w)
}
