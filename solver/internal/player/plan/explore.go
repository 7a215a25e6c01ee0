package plan

import "klondike/solver/internal/packed"

// looksForFree lists the only plan worth having if an idle pass would show cards and cost nothing, and reports that.
func (l *Lister) looksForFree() bool {
	s := l.Deal.Start
	l.playForced(&s, nil)
	idle := l.lookFrom(&s)
	if idle.to == 0 || l.Deal.Rules.Passes > 0 || s.Cursor() != 0 || l.Deal.Forced(&s) != 0 {
		return false
	}
	l.graph.reset(&s)
	l.plans = append(l.plans, Plan{End: s, DrawTo: idle.to})
	return true
}

// explore lists the plans that take only needed steps, and bring no card back.
func (l *Lister) explore(states int) {
	prospect := l.begin()
	for from, to := root, root+1; from < to; from, to = to, index(len(l.graph.nodes)) {
		last := l.graph.live > states
		for at := from; at < to; at++ {
			if n := &l.graph.nodes[at]; n.live && l.visit(n) && !last {
				n.legal.Lay &^= n.state.Up
				l.expand(at, l.neededSteps(n, &prospect))
			}
		}
	}
	l.collect()
}

// exploreNearest lists the plans with the fewest steps, of any kind.
func (l *Lister) exploreNearest(states int) {
	if prospect := l.begin(); prospect.Out&l.covers == 0 && !l.hidesCovered() {
		return
	}
	for from, to := root, root+1; from < to; from, to = to, index(len(l.graph.nodes)) {
		for at := from; at < to; at++ {
			l.visit(&l.graph.nodes[at])
		}
		if l.collect(); len(l.plans) > 0 || l.graph.live > states {
			return
		}
		for at := from; at < to; at++ {
			l.expand(at, packed.BothSteps(packed.Deck))
		}
	}
}

func (l *Lister) begin() packed.Relaxed {
	s := l.Deal.Start
	l.playForced(&s, nil)
	l.graph.reset(&s)
	return l.Deal.Closure(&s)
}

// playForced raises the safe cards, but for those that would end the plan.
func (l *Lister) playForced(s *packed.State, line *[]packed.Step) {
	for {
		forced := l.Deal.Forced(s) &^ l.covers
		if forced == 0 {
			return
		}
		step := packed.Raise(forced.First())
		if l.Deal.Play(s, step); line != nil {
			*line = append(*line, step)
		}
	}
}

// visit finds a node's steps and ends, and reports whether there is any reason to look beyond it.
func (l *Lister) visit(n *node) bool {
	s := &n.state
	if forced := l.Deal.Forced(s); forced != 0 {
		n.open.Raise = forced.First().Set()
		return false
	}
	all := l.Deal.Steps(s)
	if next := l.lookFrom(s); next.to != 0 {
		beyond := s.Talon &^ l.Deal.Talon.CardsAt(next.before)
		all.Lay, all.Raise, n.open.draw = all.Lay&^beyond, all.Raise&^beyond, true
	}
	covers := l.covers | l.talonCovers(s)
	n.legal = packed.StepSet{Lay: all.Lay &^ covers, Raise: all.Raise &^ covers}
	n.open.StepSet = packed.StepSet{Lay: all.Lay & covers, Raise: all.Raise & covers &^ all.Lay} // a card that is laid can still go up
	n.freed |= n.open.Lay | n.open.Raise
	return true
}

// expand makes a node's steps. One that is not needed is made only to tell its node which ends were open earlier.
func (l *Lister) expand(at index, needed packed.StepSet) {
	n := l.graph.nodes[at]
	if n.open == (ends{}) {
		n.legal = packed.StepSet{Lay: n.legal.Lay & needed.Lay, Raise: n.legal.Raise & needed.Raise}
	}
	follow := func(step packed.Step, isNeeded bool) {
		s := n.state
		l.Deal.Play(&s, step)
		l.playForced(&s, nil)
		next := l.graph.nodeOf(&s)
		if isNeeded && !next.live {
			next.live, next.parent, next.step, next.freed = true, at, step, n.freed
			l.graph.live++
		}
		// Two uses of the talon cannot change places, since each buries the waste or regroups the draws.
		tookFromTalon := s.Talon != n.state.Talon
		next.earlier.Lay |= n.open.Lay &^ s.Talon.If(tookFromTalon)
		next.earlier.Raise |= n.open.Raise &^ s.Talon.If(tookFromTalon)
		next.earlier.draw = next.earlier.draw || n.open.draw && !tookFromTalon
	}
	for c := range n.legal.Raise.All {
		follow(packed.Raise(c), needed.Raise.Has(c))
	}
	for c := range n.legal.Lay.All {
		follow(packed.Lay(c), needed.Lay.Has(c))
	}
}

// collect lists a plan for each end at the nodes where it first opens.
func (l *Lister) collect() {
	for at := range l.graph.nodes {
		n := &l.graph.nodes[at]
		add := func(last packed.Step) {
			l.plans = append(l.plans, Plan{End: n.state, from: index(at), last: last})
			l.Deal.Play(&l.plans[len(l.plans)-1].End, last)
		}
		for c := range (n.open.Raise &^ n.earlier.Raise).All {
			add(packed.Raise(c))
		}
		for c := range (n.open.Lay &^ n.earlier.Lay).All {
			add(packed.Lay(c))
		}
		if n.open.draw && !n.earlier.draw {
			end, to := n.state, l.lookFrom(&n.state).to
			l.Deal.Talon.DrawPast(&end, to)
			l.plans = append(l.plans, Plan{End: end, DrawTo: to, from: index(at)})
		}
	}
}
