package shortest

import (
	"klondike/solver/internal/budget"
	"klondike/solver/internal/oracle"
	"klondike/solver/internal/packed"
)

// A legFinder lists the legs from a state. For each step that could be a leg's last, it searches depth first for the
// column steps that lead to it. Each worker has its own.
type legFinder struct {
	game  *game
	meter *budget.Meter
	out   *layer // where the legs go

	from    *legEnd
	index   int32          // of from, in its layer
	relaxed packed.Relaxed // played from there, on the columns alone

	lastStep packed.Step    // of the legs that are being looked for
	last     packed.StepSet // the same, as a set
	draws    length         // that come before it
	path     []packed.Step  // the steps so far
	visits   visits

	oracle *oracle.Oracle // made when first needed

	nodesLeft int  // for the search for this last step
	uncounted int  // nodes that the meter has yet to hear of
	gaveUp    bool // some legs were left out, for want of nodes or because a limit was reached
}

// A legSoFar is where the steps of a path have led.
type legSoFar struct {
	state
	unavoidable packed.StepSet // the next step that the leg must make, or a choice of two
	possible    packed.StepSet // no other step is worth making before that one
	unneeded    unneeded       // the steps made that no later one has needed yet
	laid        packed.Set
	slack       slack
}

// find adds the legs from a state that might beat a length, and reports whether it listed them all. The last step of a leg
// takes a talon card. Once the talon is empty, it raises the lowest card that is not up. Every win makes one of those. For a
// score, only the cards of the target count.
func (f *legFinder) find(from *legEnd, index int32, toBeat length, nodesPerLastStep int) (complete bool) {
	f.from, f.index, f.gaveUp = from, index, false
	f.relaxed = f.game.playColumns(&from.state)
	if target := f.game.target; from.Talon&target == 0 {
		f.search(packed.Raise((target &^ from.Up).First()), toBeat, nodesPerLastStep)
	}
	for c := range f.game.worthDrawingTo(&from.state).All {
		if f.relaxed.Placeable.Raise.Has(c) {
			f.search(packed.Raise(c), toBeat, nodesPerLastStep)
		}
		if f.relaxed.Placeable.Lay.Has(c) {
			f.search(packed.Lay(c), toBeat, nodesPerLastStep)
		}
	}
	return !f.gaveUp
}

// search adds the legs that end with one step.
func (f *legFinder) search(last packed.Step, toBeat length, nodes int) {
	f.lastStep, f.last, f.nodesLeft = last, last.Set(), nodes
	f.draws = f.game.drawsTo(&f.from.state, last.Card())
	s := legSoFar{state: f.from.state, slack: f.firstSlack(toBeat)}
	if s.slack.moves >= 0 {
		f.visits.forget()
		f.aim(&s)
		f.extend(&s)
	}
}

// aim works out which step the leg must make next, and which might lead to it.
func (f *legFinder) aim(s *legSoFar) {
	s.unavoidable = f.game.nextUnavoidable(f.last, &s.state, &f.relaxed)
	s.possible = f.game.possibleSteps(f.last, &s.state, &f.relaxed)
}

// extend finishes the leg if its last step is legal, and then tries each column step that the cuts leave.
func (f *legFinder) extend(s *legSoFar) {
	if !f.countNode() {
		return
	}
	g, spare, safe := f.game, s.Spare(), f.game.Safe(s.Up)
	steps := packed.StepSet{ // the legal ones, if every talon card were in reach
		Lay:   packed.Slots(spare, s.Heads, s.Loose) & (s.Heads | s.Talon | s.Up.Tops().If(g.Rules.WorryBack)),
		Raise: s.Up.NextUp() & (s.Showing()&spare | s.Talon),
	}
	steps = g.notLayingSafe(steps, &s.state, safe)
	if steps.Meets(f.last) {
		f.finish(s)
	}

	steps = steps.Without(f.last).Without(packed.BothSteps(s.Talon)).And(s.possible)
	if !steps.IsEmpty() && g.uses(cutNeeded) {
		needed := g.neededFor(s.unavoidable, s.possible, &s.state)
		if s.unneeded.after(needed).cards != 0 {
			return // cutWasted: nothing that is still to come can need them all
		}
		s.possible, steps = needed.StepSet, steps.And(needed.StepSet)
	}
	steps = g.safeFirst(steps, s, safe)

	for c := range steps.Raise.All {
		f.try(s, packed.Raise(c), safe)
	}
	for steps.Lay != 0 {
		c := steps.Lay.Prefer(s.Heads).First() // a narrow beam may run out of nodes, and seldom wants a card back
		steps.Lay &^= c.Set()
		f.try(s, packed.Lay(c), safe)
	}
}

// try makes a column step, and extends the leg from there unless a cut rules it out.
func (f *legFinder) try(before *legSoFar, step packed.Step, safe packed.Set) {
	g, s, made := f.game, *before, step.Set()
	hopped := g.play(&s.state, step)
	s.laid |= made.Lay
	s.slack.spend(s.cost-before.cost, made.Lay, &f.from.tolls)
	if s.slack.moves < 0 {
		return // cutSlack
	}

	wasUnavoidable := made.Meets(s.unavoidable)
	if s.unneeded.cards != 0 {
		s.unneeded = s.unneeded.after(g.needsOf(made, hopped))
		if s.unneeded.cards.Has(step.Card()) || wasUnavoidable && s.unneeded.cards != 0 {
			return // cutWasted
		}
	}
	if wasUnavoidable {
		f.aim(&s)
	} else if g.uses(cutWasted) {
		s.unneeded.add(made, &before.state, safe)
	}

	if !g.uses(cutVisited) || f.visits.isNew(&s) {
		f.path = append(f.path, step)
		f.extend(&s)
		f.path = f.path[:len(f.path)-1]
	}
}

// finish makes the last step, and adds the leg unless a cut rules it out.
func (f *legFinder) finish(s *legSoFar) {
	g := f.game
	if s.slack.moves == 0 && f.last.Lay&^s.slack.inBound != 0 || s.unneeded.after(g.needsOf(f.last, 0)).cards != 0 {
		return // cutSlack or cutWasted
	}
	n := legEnd{state: s.state, atLeast: f.from.atLeast}
	n.cost += f.draws
	g.play(&n.state, f.lastStep)
	leg := g.raiseSafe(&n.state, append(f.path, f.lastStep))
	n.tolls = f.from.tolls.after(s.laid|f.last.Lay, n.Out().If(!g.Rules.WorryBack))
	f.out.add(&n, f.index, leg)
	f.path = leg[:len(f.path)] // the same steps, in a buffer that may have grown
}

// countNode reports whether the search may take one more node.
func (f *legFinder) countNode() bool {
	const betweenReports = 1024
	f.uncounted++
	f.nodesLeft--
	if f.uncounted >= betweenReports && !f.report() {
		f.nodesLeft = -1
	}
	f.gaveUp = f.gaveUp || f.nodesLeft < 0
	return f.nodesLeft >= 0
}

// report hands the count of nodes to the meter, and returns whether the limits allow any more.
func (f *legFinder) report() bool {
	f.meter.Spend(f.uncounted)
	f.uncounted = 0
	return f.meter.Allow(1) > 0
}
