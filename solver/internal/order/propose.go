package order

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
	callsPerRestart  = 16 // old guesses go stale as clauses come in, and keeping them gives a long tail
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
		for next >= 0 && s.holds(&s.clauses[next]) {
			next--
		}
		if next < 0 {
			return Proposed
		}
		s.levels = append(s.levels, len(s.trail))
		s.assign(s.mostActive(s.clauses[next].clause), 0)
	}
	return Refuted
}

func (s *Solver) holds(t *tracked) bool {
	if s.value[t.holder] == isTrue {
		return true
	}
	for _, l := range s.literals(t.clause) {
		if s.value[l] == isTrue {
			t.holder = l
			return true
		}
	}
	return false
}

// mostActive is the clause's open literal that has had the most to do with recent conflicts.
func (s *Solver) mostActive(c clause) (most Lit) {
	highest := float32(-1)
	for _, l := range s.literals(c) {
		if activity := s.pair(l).activity; s.value[l] == isOpen && activity > highest {
			most, highest = l, activity
		}
	}
	return most
}
