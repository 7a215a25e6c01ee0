package plan

import "klondike/solver/internal/packed"

// listFreeDraw lists drawing as the only plan, if that shows a card and costs nothing, and reports whether it did. It costs
// nothing if passes are unlimited and a turn-over would bring the same cards in reach again.
func (l *Lister) listFreeDraw() bool {
	s := l.begin()
	to := l.nextUnseen(&s).drawTo
	if to == 0 || l.Deal.Rules.Passes > 0 || s.Cursor() != 0 || l.Deal.Forced(&s) != 0 {
		return false
	}
	l.plans = append(l.plans, Plan{End: s, DrawTo: to, CostsNothing: true})
	return true
}

// listWithoutWorryBack lists the plans that bring no card back, and take only steps that a reveal may need.
func (l *Lister) listWithoutWorryBack(states int) {
	closure := l.Deal.Closure(new(l.begin()))
	for from, to := root, root+1; from < to; from, to = to, index(len(l.graph.nodes)) { // a level at a time
		isLastLevel := l.graph.live > states
		for at := from; at < to; at++ {
			if n := &l.graph.nodes[at]; n.live && l.visit(n) && !isLastLevel {
				n.quiet.Lay &^= n.state.Up
				l.expand(at, l.neededSteps(n, &closure))
			}
		}
	}
	l.collect()
}

// listShortest lists the plans with the fewest steps, of any kind.
func (l *Lister) listShortest(states int) {
	if closure := l.Deal.Closure(new(l.begin())); closure.Out&l.covering == 0 && !l.drawsHideCards() {
		return // not even the relaxed game uncovers a card
	}
	for from, to := root, root+1; from < to; from, to = to, index(len(l.graph.nodes)) {
		for at := from; at < to; at++ {
			l.visit(&l.graph.nodes[at])
		}
		l.collect()
		if len(l.plans) > 0 || l.graph.live > states {
			return
		}
		for at := from; at < to; at++ {
			l.expand(at, packed.BothSteps(packed.Deck))
		}
	}
}

// begin starts a new graph, and returns the state at its root.
func (l *Lister) begin() packed.State {
	s := l.Deal.Start
	l.playForced(&s, nil)
	l.graph.reset(&s)
	return s
}

// playForced raises the safe cards, but for those that would end the plan. It appends the steps to the line, if there is one.
func (l *Lister) playForced(s *packed.State, line *[]packed.Step) {
	for forced := l.Deal.Forced(s) &^ l.covering; forced != 0; forced = l.Deal.Forced(s) &^ l.covering {
		step := packed.Raise(forced.First())
		l.Deal.Play(s, step)
		if line != nil {
			*line = append(*line, step)
		}
	}
}

// visit finds a node's steps, and reports whether there is any reason to look beyond it. There is none if a covering card is
// safe to raise, since that shows a card for nothing.
func (l *Lister) visit(n *node) bool {
	s := &n.state
	if forced := l.Deal.Forced(s); forced != 0 {
		n.reveals.Raise = forced.Lowest()
		return false
	}
	legal := l.Deal.Steps(s).StepSet
	if unseen := l.nextUnseen(s); unseen.drawTo != 0 { // drawing to it ends the plan, so no later card can be taken
		n.reveals.draw = true
		legal = legal.Without(packed.BothSteps(s.Talon &^ l.Deal.Talon.CardsAt(unseen.onTheWay)))
	}
	uncovers := packed.BothSteps(l.covering | l.coveringInTalon(s))
	n.quiet, n.reveals.StepSet = legal.Without(uncovers), legal.And(uncovers)
	n.reveals.Raise &^= n.reveals.Lay // a card that is laid can still go up afterwards
	n.freed |= n.reveals.Cards()
	return true
}

// expand makes a node's quiet steps. One that is not needed is made only to tell the next node of this one's reveals.
func (l *Lister) expand(at index, needed packed.StepSet) {
	n := l.graph.nodes[at] // a copy, since adding a node may move them all
	if n.reveals == (reveals{}) {
		n.quiet = n.quiet.And(needed)
	}
	follow := func(step packed.Step) {
		s := n.state
		l.Deal.Play(&s, step)
		l.playForced(&s, nil)
		next := l.graph.nodeOf(&s)
		if needed.Has(step) && !next.live {
			next.live, next.parent, next.step, next.freed = true, at, step, n.freed
			l.graph.live++
		}
		// Two uses of the talon cannot change places, since each buries the waste or regroups the draws.
		tookFromTalon := s.Talon != n.state.Talon
		next.earlier.StepSet = next.earlier.Or(n.reveals.Without(packed.BothSteps(s.Talon.If(tookFromTalon))))
		next.earlier.draw = next.earlier.draw || n.reveals.draw && !tookFromTalon
	}
	for c := range n.quiet.Raise.All {
		follow(packed.Raise(c))
	}
	for c := range n.quiet.Lay.All {
		follow(packed.Lay(c))
	}
}

// collect lists a plan for each reveal, at each node where it has just become legal.
func (l *Lister) collect() {
	for at := range index(len(l.graph.nodes)) {
		n := &l.graph.nodes[at]
		add := func(last packed.Step) {
			end := n.state
			l.Deal.Play(&end, last)
			l.plans = append(l.plans, Plan{End: end, CostsNothing: at == root && l.Deal.Forced(&n.state) != 0, from: at, last: last})
		}
		fresh := n.reveals.Without(n.earlier.StepSet)
		for c := range fresh.Raise.All {
			add(packed.Raise(c))
		}
		for c := range fresh.Lay.All {
			add(packed.Lay(c))
		}
		if n.reveals.draw && !n.earlier.draw {
			end, to := n.state, l.nextUnseen(&n.state).drawTo
			l.Deal.Talon.DrawPast(&end, to)
			l.plans = append(l.plans, Plan{End: end, DrawTo: to, from: at})
		}
	}
}
