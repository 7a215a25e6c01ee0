package order

import "slices"

const (
	firstLimit   = 300 // clauses before any is forgotten, and how far the limit then rises
	keptAtLength = 10  // clauses this short are never forgotten
)

// Bytes is about how much memory the clauses take, with their watches and what they have outgrown.
func (s *Solver) Bytes() int {
	const perLiteral, perClause = 2, 128
	bytes := 2*perLiteral*(cap(s.arena)+cap(s.oldArena)) + perClause*len(s.clauses)
	if s.log != nil {
		bytes += s.log.bytes()
	}
	return bytes
}

// forget starts the proposal again without the older half of the long clauses, which slow every propagation. Nothing
// is lost for good: the caller will give a clause again if it matters, and the limit rises so that the work ends.
func (s *Solver) forget() {
	s.undo(0)
	for _, l := range s.trail {
		if s.log != nil {
			setAt(&s.log.settledBy, int(l/2), s.reasonEntry(l))
		}
		s.pair(l).reason = 0
	}
	if s.log != nil {
		s.log.entryAt, s.log.oldEntryAt = s.log.oldEntryAt, s.log.entryAt
	}
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	old := s.arena
	s.arena, s.oldArena = s.oldArena[:0], old
	s.arena = append(s.arena, 0)
	kept := s.clauses[:0]
	for _, t := range s.clauses {
		lits := old[t.clause+1:][:old[t.clause]]
		if len(lits) > keptAtLength && int(t.clause) < len(old)/2 {
			continue
		}
		var id entryID
		if s.log != nil {
			id = s.log.oldEntryAt[t.clause]
		}
		t.clause = s.restore(lits, id)
		if t.clause != 0 {
			kept = append(kept, t)
		}
	}
	s.clauses, s.limit = kept, max(s.limit, len(kept))+firstLimit
}

// restore stores a clause again, less what is assigned for good. It is zero if nothing need be stored.
func (s *Solver) restore(lits []Lit, id entryID) clause {
	if slices.ContainsFunc(lits, func(l Lit) bool { return s.value[l] == isTrue }) {
		return 0
	}
	lits = slices.DeleteFunc(lits, func(l Lit) bool { return s.value[l] == isFalse })
	if len(lits) == 0 {
		s.refute(id)
		return 0
	}
	return s.attach(lits, id)
}
