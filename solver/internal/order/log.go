package order

import "slices"

// A Log is every clause that a Solver was given or has learned, in order, so that a refutation can be checked. Forgetting a
// clause does not take it out of the log.
type Log struct {
	entries []entry
	lits    []Lit
	reasons []entryID

	entryAt, oldEntryAt []entryID // by place in the arena: the clause there
	settledBy           []entryID // by pair: the clause that assigned it for good, if the arena does not have that
	given               int32
	needed              []bool // by pair, while a derivation is traced
}

// An entryID is a place in a Log's entries.
type entryID int32

// An entry's literals and reasons end at these places, and begin where those of the entry before it end.
type entry struct {
	litsEnd, reasonsEnd int32
	given               int32 // how many clauses were given before it, if it was given
}

// A Derived clause is one that a refutation needs.
type Derived struct {
	Lits  []Lit
	Given int   // which call to Require gave it, from 0, if it has no reasons
	From  []int // earlier clauses of the refutation. With all of Lits false, each in turn is a unit, and the last is false
}

func (l *Log) reset() {
	l.entries, l.lits, l.reasons, l.given = append(l.entries[:0], entry{}), l.lits[:0], l.reasons[:0], 0
}

func (l *Log) bytes() int {
	const perEntry, perID, perLit = 12, 4, 2
	ids := cap(l.reasons) + cap(l.entryAt) + cap(l.oldEntryAt)
	return 2 * (perEntry*cap(l.entries) + perID*ids + perLit*cap(l.lits))
}

func (l *Log) latest() entryID { return entryID(len(l.entries) - 1) }

func (l *Log) litsOf(id entryID) []Lit { return l.lits[l.entries[id-1].litsEnd:l.entries[id].litsEnd] }

func (l *Log) reasonsOf(id entryID) []entryID {
	return l.reasons[l.entries[id-1].reasonsEnd:l.entries[id].reasonsEnd]
}

// add closes an entry, whose reasons have just been appended.
func (l *Log) add(lits []Lit) {
	l.lits = append(l.lits, lits...)
	l.entries = append(l.entries, entry{int32(len(l.lits)), int32(len(l.reasons)), l.given})
}

func (l *Log) addGiven(lits []Lit) {
	l.add(lits)
	l.given++
}

// setAt stores a value in a slice that grows as it must.
func setAt[T entryID | bool](values *[]T, i int, value T) {
	if i >= len(*values) {
		*values = append(*values, make([]T, i+1-len(*values))...)
	}
	(*values)[i] = value
}

// logLesson logs a clause that follows from one which is false now. It goes back along the trail from that one, through the
// reason for each literal, and stops at the literals of the lesson.
func (s *Solver) logLesson(lesson []Lit, falsified entryID) {
	l := s.log
	setAt(&l.needed, len(s.pairs), false)
	first := len(l.reasons)
	use := func(id entryID) {
		l.reasons = append(l.reasons, id)
		for _, lit := range l.litsOf(id) {
			l.needed[lit/2] = true
		}
	}
	use(falsified)
	for _, lit := range slices.Backward(s.trail) {
		if l.needed[lit/2] && !slices.Contains(lesson, lit.Not()) {
			use(s.reasonEntry(lit))
		}
		l.needed[lit/2] = false
	}
	slices.Reverse(l.reasons[first:])
	l.add(lesson)
}

func (s *Solver) reasonEntry(lit Lit) entryID {
	if reason := s.pair(lit).reason; reason != 0 {
		return s.log.entryAt[reason]
	}
	return s.log.settledBy[lit/2]
}

// refute notes that a clause is false whatever is guessed.
func (s *Solver) refute(falsified entryID) {
	if s.log != nil && !s.refuted && len(s.log.litsOf(falsified)) > 0 {
		s.logLesson(nil, falsified)
	}
	s.refuted = true
}

// Refutation is the clauses that the last one rests on, which is empty. It needs a Log, and a Solver that has been Refuted.
// The literals are good until the next Reset.
func (s *Solver) Refutation() (clauses []Derived) {
	l := s.log
	const unused, used = 0, 1
	numbers := make([]int, len(l.entries)) // at first whether each entry is used, and then its place in the result
	numbers[l.latest()] = used
	for id := l.latest(); id > 0; id-- {
		if numbers[id] == used {
			for _, reason := range l.reasonsOf(id) {
				numbers[reason] = used
			}
		}
	}
	for id := entryID(1); id <= l.latest(); id++ {
		if numbers[id] == unused {
			continue
		}
		numbers[id] = len(clauses)
		clause := Derived{Lits: l.litsOf(id), Given: int(l.entries[id].given), From: make([]int, len(l.reasonsOf(id)))}
		for i, reason := range l.reasonsOf(id) {
			clause.From[i] = numbers[reason]
		}
		clauses = append(clauses, clause)
	}
	return clauses
}
