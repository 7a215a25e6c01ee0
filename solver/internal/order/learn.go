package order

// learn resolves a false clause back to its first unique implication point, keeps the result, and jumps back.
func (s *Solver) learn(conflict clause) {
	var id entryID
	if s.log != nil {
		id = s.log.entryAt[conflict]
	}
	var top int32
	for _, l := range s.literals(conflict) {
		top = max(top, s.pair(l).level)
	}
	if top == 0 {
		s.refute(id)
		return
	}
	lesson := s.minimise(s.resolve(conflict, top))
	for _, l := range s.marked {
		s.pair(l).seen = false
		s.pair(l).activity += s.bump
	}
	s.fadeActivity()
	if s.log != nil {
		s.logLesson(lesson, id)
		id = s.log.latest()
	}
	if c := s.attach(lesson, id); c != 0 {
		s.clauses = append(s.clauses, tracked{clause: c})
	}
}

// resolve replaces the literals of the top level by their reasons until one is left, which comes first in the result.
func (s *Solver) resolve(c clause, top int32) []Lit {
	s.scratch, s.marked = append(s.scratch[:0], 0), s.marked[:0]
	for open, i := 0, len(s.trail)-1; ; i-- {
		for _, l := range s.literals(c) {
			p := s.pair(l)
			if p.seen || p.level == 0 {
				continue
			}
			p.seen, s.marked = true, append(s.marked, l)
			if p.level == top {
				open++
			} else {
				s.scratch = append(s.scratch, l)
			}
		}
		for !s.pair(s.trail[i]).seen {
			i--
		}
		open--
		if open == 0 {
			s.scratch[0] = s.trail[i].Not()
			return s.scratch
		}
		c = s.pair(s.trail[i]).reason
	}
}

// minimise drops the literals that the others imply.
func (s *Solver) minimise(lesson []Lit) []Lit {
	kept := lesson[:1]
	for _, l := range lesson[1:] {
		if !s.implied(l) {
			kept = append(kept, l)
		}
	}
	return kept
}

func (s *Solver) implied(l Lit) bool {
	reason := s.pair(l).reason
	if reason == 0 {
		return false
	}
	for _, cause := range s.literals(reason) {
		if p := s.pair(cause); !p.seen && p.level > 0 {
			return false
		}
	}
	return true
}

// fadeActivity makes later conflicts count for more than earlier ones.
func (s *Solver) fadeActivity() {
	const growth, ceiling = 1.03, 1e30
	s.bump *= growth
	if s.bump > ceiling {
		for i := range s.pairs {
			s.pairs[i].activity /= ceiling
		}
		s.bump /= ceiling
	}
}
