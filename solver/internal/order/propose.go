package order

import "math"

// A Status is how a call to Propose ended.
type Status uint8

// The statuses.
const (
	Proposed Status = iota // the proposal breaks no clause, and satisfies the newest
	Refuted                // no order can
	Working                // call again
)

const (
	conflictsPerCall = 4
	callsPerRestart  = 16 // old guesses go stale as clauses come in, and keeping them gives a long tail
)

// Propose extends the proposal until it satisfies the newest clauses, or has met a few conflicts.
//
// The newest is served first, as in BerkMin: it is about whatever went wrong last. Older ones still propagate, but no guess is
// made for their sake, since most guesses of that kind only get in the way. If the caller's attempt breaks one, it comes back
// as a new clause. The number that are served grows with the work, so that the work ends.
func (s *Solver) Propose() Status {
	if len(s.clauses) > s.limit {
		s.forget()
	}
	s.calls++
	if s.calls%callsPerRestart == 0 {
		s.undo(0)
	}
	const leastServed, limitPerServed = 40, 512
	served := leastServed + s.limit/limitPerServed
	for next, conflicts := len(s.clauses)-1, 0; !s.refuted; {
		if conflict := s.propagate(); conflict != 0 {
			s.learn(conflict)
			conflicts++
			if conflicts == conflictsPerCall {
				return Working
			}
			next = len(s.clauses) - 1
			continue
		}
		next = s.lastUnmet(max(len(s.clauses)-served, 0), next)
		if next < 0 {
			return Proposed
		}
		s.levels = append(s.levels, len(s.trail))
		s.assign(s.mostActive(s.clauses[next].clause), 0)
	}
	return Refuted
}

// lastUnmet is the place of the last clause in a range that is not satisfied, or -1.
func (s *Solver) lastUnmet(first, last int) int {
	for i := last; i >= first; i-- {
		if t := &s.clauses[i]; s.value[t.holder] != isTrue && !s.findHolder(t) {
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
	// To take no branch, it ranks each literal by one number. A positive float's bits sort as it does. Under them goes the
	// literal's place, inverted so that the earlier wins a tie. A false literal ranks zero.
	var best uint64
	lits := s.literals(c)
	for i, l := range lits {
		rank := uint64(math.Float32bits(s.pair(l).activity))<<16 | uint64(^uint16(i))
		best = max(best, rank&^s.value[l].allBitsIfFalse())
	}
	return lits[^uint16(best)]
}
