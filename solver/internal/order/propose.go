package order

import "math"

// A Status is how a call to Propose ended.
type Status uint8

// The statuses.
const (
	Proposed Status = iota // the proposal satisfies every clause
	Refuted                // no order can
	Working                // call again
)

const (
	conflictsPerCall = 4
	callsPerRestart  = 8 // old guesses go stale as clauses come in, and keeping them gives a long tail
)

// Propose extends the proposal until it satisfies every clause, or has met a few conflicts.
//
// The newest clause is served first, as in BerkMin: it is about whatever went wrong last.
func (s *Solver) Propose() Status {
	if len(s.clauses) > s.limit {
		s.forget()
	}
	if s.calls++; s.calls%callsPerRestart == 0 {
		s.undo(0)
	}
	for next, conflicts := len(s.clauses)-1, 0; !s.refuted; {
		if conflict := s.propagate(); conflict != 0 {
			s.learn(conflict)
			if conflicts++; conflicts == conflictsPerCall {
				return Working
			}
			next = len(s.clauses) - 1
			continue
		}
		if next = s.lastUnmet(s.clauses[:next+1]); next < 0 {
			return Proposed
		}
		s.levels = append(s.levels, len(s.trail))
		s.assign(s.mostActive(s.clauses[next].clause), 0)
	}
	return Refuted
}

// lastUnmet is the place of the last clause that is not satisfied, or -1.
func (s *Solver) lastUnmet(clauses []tracked) int {
	for i := len(clauses) - 1; i >= 0; i-- {
		if s.value[clauses[i].holder] != isTrue && !s.findHolder(&clauses[i]) {
			return i
		}
	}
	return -1
}

func (s *Solver) findHolder(t *tracked) bool {
	for _, l := range s.literals(t.clause) {
		if s.value[l] == isTrue {
			t.holder = l
			return true
		}
	}
	return false
}

// mostActive is the clause's open literal that has had the most to do with recent conflicts.
func (s *Solver) mostActive(c clause) Lit {
	var best uint64 // a positive float's bits sort as it does; under them, the earlier literal wins a tie
	lits := s.literals(c)
	for i, l := range lits {
		rank := uint64(math.Float32bits(s.pair(l).activity))<<16 | uint64(^uint16(i))
		best = max(best, rank&^uint64(int64(s.value[l])>>7)) // isFalse has every bit set
	}
	return lits[^uint16(best)]
}
