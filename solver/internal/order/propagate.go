package order

import "math"

// A watch sits on one of a clause's first two literals. While the blocker is true the clause need not be read.
type watch struct {
	clause  clause
	blocker Lit
}

// attach stores a clause that has no true literal. If all but one were false at some level, it goes back there and
// assigns that one. A single literal is assigned for good, and is not stored.
func (s *Solver) attach(lits []Lit, id entryID) clause {
	if len(lits) == 1 {
		s.undo(0)
		s.assign(lits[0], 0)
		if s.log != nil {
			setAt(&s.log.settledBy, int(lits[0]/2), id)
		}
		return 0
	}
	s.latestFirst(lits)
	s.latestFirst(lits[1:])
	c := s.store(lits)
	if s.log != nil {
		setAt(&s.log.entryAt, int(c), id)
	}
	if second := s.falseSince(lits[1]); second < s.falseSince(lits[0]) {
		s.undo(second)
		s.assign(lits[0], c)
	}
	return c
}

func (s *Solver) store(lits []Lit) clause {
	c := clause(len(s.arena))
	s.arena = append(append(s.arena, Lit(len(lits))), lits...)
	s.watches[lits[0]] = append(s.watches[lits[0]], watch{c, lits[1]})
	s.watches[lits[1]] = append(s.watches[lits[1]], watch{c, lits[0]})
	return c
}

// falseSince is the level at which a literal became false, or later than any if it is open.
func (s *Solver) falseSince(l Lit) int {
	if s.value[l] == isOpen {
		return math.MaxInt
	}
	return s.Level(l)
}

func (s *Solver) latestFirst(lits []Lit) {
	latest, since := 0, -1
	for i, l := range lits {
		if level := s.falseSince(l); level > since {
			latest, since = i, level
		}
	}
	lits[0], lits[latest] = lits[latest], lits[0]
}

// propagate assigns the last open literal of every clause, and stops at a clause that is false.
func (s *Solver) propagate() (conflict clause) {
	for ; s.propagated < len(s.trail) && conflict == 0; s.propagated++ {
		conflict = s.visitWatches(s.trail[s.propagated].Not())
	}
	return conflict
}

func (s *Solver) visitWatches(falsified Lit) (conflict clause) {
	watches, value, kept := s.watches[falsified], &s.value, 0
nextWatch:
	for i, w := range watches {
		if value[w.blocker] != isTrue {
			lits := s.literals(w.clause)
			w.blocker = lits[0] ^ lits[1] ^ falsified // whichever of the two is not falsified
			if value[w.blocker] != isTrue {
				for k := 2; k < len(lits); k++ {
					if l := lits[k]; value[l] != isFalse {
						lits[0], lits[1], lits[k] = w.blocker, l, falsified
						s.watches[l] = append(s.watches[l], w)
						continue nextWatch
					}
				}
				if value[w.blocker] == isFalse {
					s.watches[falsified] = append(watches[:kept], watches[i:]...)
					return w.clause
				}
				s.assign(w.blocker, w.clause)
			}
		}
		watches[kept] = w
		kept++
	}
	s.watches[falsified] = watches[:kept]
	return 0
}
