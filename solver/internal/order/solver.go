package order

import "slices"

// A Solver holds clauses and a proposal that breaks none of them. Reset makes it ready.
type Solver struct {
	literal  [MaxEvents][MaxEvents]Lit
	pairs    []pair
	value    [1 << 16]truth // by literal, with room for any, so that no index needs checking
	watches  [][]watch
	arena    []Lit // each clause is its length, then its literals
	clauses  []tracked
	limit    int // on the number of clauses
	calls    int
	oldArena []Lit

	trail      []Lit
	levels     []int // where on the trail each decision is
	propagated int
	refuted    bool
	bump       float32

	waits   [MaxEvents]Events
	waiting Events

	scratch, marked []Lit

	log *Log // nil unless a refutation may be wanted
}

type truth int8

const (
	isFalse truth = iota - 1
	isOpen
	isTrue
)

func (t truth) allBitsIfFalse() uint64 { return uint64(int64(t) >> 7) }

// A pair is a variable: the order of two events.
type pair struct {
	events   [2]Event // in the order of its even literal
	seen     bool
	level    int32
	reason   clause
	activity float32
}

// A clause is a place in the arena. Zero is no clause.
type clause int32

// A tracked clause remembers what satisfied it, so that it need seldom be read again.
type tracked struct {
	clause clause
	holder Lit
}

// Reset forgets every clause, and keeps the memory. The clauses from now on go in the log, if there is one.
func (s *Solver) Reset(log *Log) {
	s.log = log
	if log != nil {
		log.reset()
	}
	s.undo(0)
	s.unassignFrom(0)
	for _, p := range s.pairs {
		s.literal[p.events[0]][p.events[1]], s.literal[p.events[1]][p.events[0]] = 0, 0
	}
	s.pairs, s.watches = s.pairs[:0], s.watches[:0]
	s.arena, s.clauses = append(s.arena[:0], 0), s.clauses[:0]
	s.refuted, s.bump, s.limit, s.calls = false, 1, firstLimit, 0
	s.newPair(0, 0) // so that no real literal is zero
}

// Before is the literal "a comes before b", for two different events.
func (s *Solver) Before(a, b Event) Lit {
	if l := s.literal[a][b]; l != 0 {
		return l
	}
	l := s.newPair(a, b)
	s.literal[a][b], s.literal[b][a] = l, l.Not()
	return l
}

func (s *Solver) newPair(a, b Event) Lit {
	l := len(s.watches)
	s.pairs = append(s.pairs, pair{events: [2]Event{a, b}})
	s.watches = slices.Grow(s.watches, 2)[:l+2]
	s.watches[l], s.watches[l+1] = s.watches[l][:0], s.watches[l+1][:0]
	return Lit(l)
}

// Events is the two events of a literal, in its order.
func (s *Solver) Events(l Lit) (first, then Event) {
	events := &s.pair(l).events
	return events[l&1], events[l&1^1]
}

// Waits is the events that the proposal puts directly before e.
func (s *Solver) Waits(e Event) *Events { return &s.waits[e%MaxEvents] }

// Waiting is the events that wait for any other.
func (s *Solver) Waiting() *Events { return &s.waiting }

// IsRefuted reports whether the clauses are known to contradict each other.
func (s *Solver) IsRefuted() bool { return s.refuted }

// Level is the number of guesses that an assigned literal may rest on.
func (s *Solver) Level(l Lit) int { return int(s.pair(l).level) }

// Require adds a clause that the proposal does not satisfy. It may reorder the slice, and does not keep it.
func (s *Solver) Require(lits []Lit) {
	var id entryID
	if s.log != nil {
		s.log.addGiven(lits)
		id = s.log.latest()
	}
	kept := lits[:0]
	for _, l := range lits {
		if s.value[l] == isTrue {
			panic("order: the proposal already satisfies the clause")
		}
		if p := s.pair(l); !p.seen && (s.value[l] == isOpen || p.level > 0) {
			p.seen, kept = true, append(kept, l)
		} else if p.seen && !slices.Contains(kept, l) {
			panic("order: the clause is a tautology")
		}
	}
	for _, l := range kept {
		s.pair(l).seen = false
		s.pair(l).activity += s.bump
	}
	if len(kept) == 0 {
		s.refute(id)
		return
	}
	if c := s.attach(kept, id); c != 0 {
		s.clauses = append(s.clauses, tracked{clause: c})
		if s.value[kept[0]] == isFalse {
			s.learn(c)
		}
	}
}

func (s *Solver) pair(l Lit) *pair { return &s.pairs[l/2] }

func (s *Solver) literals(c clause) []Lit { return s.arena[c+1:][:s.arena[c]] }

func (s *Solver) assign(l Lit, reason clause) {
	p := s.pair(l)
	p.level, p.reason = int32(len(s.levels)), reason
	s.value[l], s.value[l.Not()] = isTrue, isFalse
	s.trail = append(s.trail, l)
	first, then := s.Events(l)
	s.waits[then].add(first)
	s.waiting.add(then)
}

// undo takes back every decision after the first `level`.
func (s *Solver) undo(level int) {
	if level < len(s.levels) {
		s.unassignFrom(s.levels[level])
		s.levels = s.levels[:level]
	}
}

func (s *Solver) unassignFrom(place int) {
	for _, l := range s.trail[place:] {
		s.value[l], s.value[l.Not()] = isOpen, isOpen
		first, then := s.Events(l)
		s.waits[then].remove(first)
		if s.waits[then] == (Events{}) {
			s.waiting.remove(then)
		}
	}
	s.trail, s.propagated = s.trail[:place], min(s.propagated, place)
}
