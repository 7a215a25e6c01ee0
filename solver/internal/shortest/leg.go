package shortest

import (
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// A walker lists the legs from a node, by a depth-first search for each ending.
//
// It goes from one milestone to the next, and makes only the column steps that a later step, up to the milestone, needs
// (need.go). That keeps a shortest win. Take one, and the last step before the milestone that nothing up to it needs.
// Leave that card where it was. There it takes no slot that is wanted and hides no card that is used, and it holds
// children as well as anywhere, so the other steps stay legal. If the card moves again before the milestone, a move is
// saved, which cannot be. So make the step just after the milestone: the position is then the same, at the same cost.
// That leaves one step fewer before the milestone, so repeating it ends with every step needed.
//
// A card's own next step can be the one that needs its last. A head is laid to uncover its twin, and goes up once its
// child has hopped there. Or it goes up to uncover its parent, and comes back onto it.
//
// This is what keeps the layers small: most states differ only in steps that nothing has needed yet.
type walker struct {
	game  *game
	meter *budget.Meter
	out   *layer // where the legs go

	from      *node
	index     int32          // of from, in its layer
	easy      packed.Relaxed // played from there, on the columns alone
	ending    ending
	path      []packed.Step
	waypoints []*waypoint // after each step of the path
	visits    visits

	effort   int  // the waypoints that this ending may still take
	unspent  int  // nodes that the meter has yet to count
	cutShort bool // some legs were left out, for want of effort or because a limit was reached
}

// A waypoint is a leg so far.
type waypoint struct {
	state
	milestone packed.StepSet
	possible  packed.StepSet // no other step is needed for the milestone
	debts     debts
	laid      packed.Set
	slack     length     // the moves that it can spend beyond its bound, and still beat the limit
	counted   packed.Set // cards whose laying is in that bound: those of the tolls not yet met
}

// legs adds the legs from a node that might beat the limit, and reports whether it listed them all.
func (w *walker) legs(from *node, index int32, limit length, effort int) (complete bool) {
	g := w.game
	w.from, w.index, w.cutShort = from, index, false
	w.easy = g.relaxed(&from.state)
	w.easy.PlayColumns(&g.Deal)
	first := waypoint{state: from.state, counted: from.tolls.cards()}
	slack := limit - 1 - from.cost - from.tolls.count()
	for w.ending = range g.endings(&from.state, &w.easy) {
		if first.slack = slack - max(from.drawsLeft, w.ending.drawsLeft); first.slack >= 0 {
			w.effort = effort
			w.aim(&first)
			w.visits.forget()
			w.walk(&first)
		}
	}
	return !w.cutShort
}

// aim sets a waypoint's next milestone.
func (w *walker) aim(s *waypoint) {
	s.milestone = w.game.milestone(w.ending.StepSet, &s.state, &w.easy)
	s.possible = w.game.possible(w.ending.StepSet, &s.state, &w.easy)
}

// walk ends the leg here if it can, and goes on by every step that the milestone might need.
func (w *walker) walk(s *waypoint) {
	if !w.spend() {
		return
	}
	g, spare, safe := w.game, s.Spare(), w.game.Safe(s.Up)
	raise := s.Up.NextUp() & (s.Showing()&spare | s.Talon)
	lay := packed.Slots(spare, s.Heads, s.Loose) &^ (raise & safe) // a safe card does better to go up
	if w.ending.Meets(packed.StepSet{Lay: lay, Raise: raise}) {
		w.end(s)
	}

	raise &= s.possible.Raise &^ w.ending.Cards()
	lay &= s.possible.Lay & (s.Heads | (s.Up &^ s.Up.Lower() &^ safe).If(g.Rules.WorryBack))
	if raise|lay == 0 {
		return
	}
	needed := g.neededFor(s.milestone, s.possible, &s.state)
	if s.debts.after(needed).cards != 0 {
		return
	}
	s.possible, raise, lay = needed.StepSet, raise&needed.Raise, lay&needed.Lay
	// Moving a safe card's step to the front keeps a win shortest, as in raiseSafe. Any step that only this one needed
	// can then be put off. A child on it would be safe and needed too, and goes first.
	if forced := raise & safe &^ s.debts.cards; forced != 0 {
		raise, lay = forced&-forced, 0
	}
	for ; raise != 0; raise = raise.Rest() {
		w.try(s, packed.Raise(raise.First()), safe)
	}
	for lay != 0 {
		c := lay.Prefer(s.Heads).First() // a narrow beam may run out of effort, and seldom wants a card back
		lay &^= c.Set()
		w.try(s, packed.Lay(c), safe)
	}
}

// try makes a column step, and walks on from there. A safe card goes up as soon as it might be needed, so it leaves no
// debt in case it is not.
func (w *walker) try(from *waypoint, step packed.Step, safe packed.Set) {
	g, depth, card := w.game, len(w.path), step.Card().Set()
	if depth == len(w.waypoints) {
		w.waypoints = append(w.waypoints, new(waypoint))
	}
	s := w.waypoints[depth]
	*s = *from
	made, debt := packed.StepSet{Lay: card}, debts{cards: card, returned: card & s.Up}
	if step.GoesUp() {
		made, debt = packed.StepSet{Raise: card}, debts{cards: card &^ safe, freed: card &^ safe & s.Loose}
	}
	hopped := g.play(&s.state, step)
	s.laid, s.slack = s.laid|made.Lay, s.slack-(s.cost-from.cost)
	if made.Lay&s.counted != 0 {
		s.counted, s.slack = s.counted&^w.from.tolls.meeting(card), s.slack+1
	}
	if s.slack < 0 {
		return
	}

	switch s.debts = s.debts.after(g.demandOf(made, hopped)); {
	case s.debts.cards&card != 0:
		return // the card's last step was wasted
	case !made.Meets(s.milestone):
		s.debts = s.debts.with(debt)
	case s.debts.cards != 0:
		return
	default:
		w.aim(s)
	}
	if w.visits.isNew(s) {
		w.path = append(w.path, step)
		w.walk(s)
		w.path = w.path[:depth]
	}
}

// end makes the ending, if that leaves no step unneeded, and adds the leg.
func (w *walker) end(s *waypoint) {
	g, made := w.game, w.ending.StepSet
	if s.debts.after(g.demandOf(made, 0)).cards != 0 || s.slack == 0 && made.Lay&^s.counted != 0 {
		return
	}
	n := node{state: s.state, atLeast: w.from.atLeast}
	n.cost += w.ending.draws
	g.play(&n.state, w.ending.step())
	leg := g.raiseSafe(&n.state, append(w.path, w.ending.step()))
	n.tolls = w.from.tolls.after(s.laid|made.Lay, n.Out().If(!g.Rules.WorryBack))
	w.out.add(&n, w.index, leg)
	w.path = leg[:len(w.path)]
}

// spend counts a waypoint, and reports whether it may be taken.
func (w *walker) spend() bool {
	const betweenLooks = 1024
	if w.unspent++; w.unspent >= betweenLooks && !w.report() {
		w.effort = 0
	}
	w.effort--
	w.cutShort = w.cutShort || w.effort < 0
	return w.effort >= 0
}

// report hands the count of nodes to the meter, and returns whether the search may go on.
func (w *walker) report() bool {
	w.meter.Spend(w.unspent)
	w.unspent = 0
	return w.meter.Allow(1) > 0
}
