// Package plan lists what a player can do before the next card shows.
//
// Nothing is learned between one card's showing and the next, so the thing to choose is not a move but a plan: steps
// that end by uncovering a card, or by drawing one that is unseen. Steps that could as well follow the plan are left
// out of it, since they are better chosen once the card is known.
package plan

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A Plan is one of those that a Lister has found. It is good until the Lister's next Load.
type Plan struct {
	End    packed.State  // with the new card still a blank
	DrawTo packed.Places // the card that it ends by drawing to, if it does

	from index       // the node where the last step is made
	last packed.Step // unless it draws
}

// A Lister finds the plans of one position at a time, and reuses its memory for the next.
type Lister struct {
	Deal    packed.Deal
	TopOnly bool // as in sight.View

	position engine.Position
	blanks   packed.Places // the talon's
	covers   packed.Set    // the column cards that uncover another when they leave
	graph    graph
	plans    []Plan
}

// Load takes a valid position, in which cards may be unseen.
func (l *Lister) Load(p *engine.Position, r engine.Rules) error {
	if err := l.Deal.Load(p, r); err != nil {
		return err
	}
	l.Deal.Goal = 0 // so that any line can be expanded
	l.position, l.blanks, l.covers = *p, l.Deal.Blanks(), 0
	for c := range (l.Deal.Start.Heads & packed.Deck).All {
		next, run := l.Deal.Uncovers(c)
		l.covers |= c.Set().If(next|run != 0)
	}
	return nil
}

// Plans lists the plans, shortest first. It stops looking for longer ones once it has met so many states.
//
// With worry-back, cards come back only if there is no other plan, and then only the shortest plans are listed. That
// keeps a player who chooses afresh after every move from going round in circles: the steps of the other plans cannot
// be undone without worry-back, and each leaves a position that has such a plan too.
func (l *Lister) Plans(states int) []Plan {
	d := &l.Deal
	l.plans = l.plans[:0]
	if l.looksForFree() {
		return l.plans
	}
	if l.explore(states); len(l.plans) == 0 && d.Rules.WorryBack {
		l.exploreNearest(states)
	}
	return l.plans
}

// IsDeadEnd reports whether it is certain that some card is covered, and that none can ever be uncovered. It tries every
// step but for the forced safe ones, unless that takes more states than it is given. The talon must have been seen.
func (l *Lister) IsDeadEnd(states int) bool {
	l.plans = l.plans[:0]
	l.exploreNearest(states)
	return l.covers != 0 && l.blanks == 0 && len(l.plans) == 0 && l.graph.live <= states
}

// Steps is the plan's steps, without the draw that it may end with.
func (l *Lister) Steps(p *Plan) (steps []packed.Step) {
	var taken []packed.Step
	for at := p.from; at != root; at = l.graph.nodes[at].parent {
		taken = append(taken, l.graph.nodes[at].step)
	}
	s := l.Deal.Start
	l.playForced(&s, &steps)
	for _, step := range slices.Backward(taken) {
		steps = append(steps, step)
		l.Deal.Play(&s, step)
		l.playForced(&s, &steps)
	}
	if p.DrawTo != 0 {
		return steps
	}
	return append(steps, p.last)
}

// Moves is the plan as real moves.
func (l *Lister) Moves(p *Plan) ([]engine.Move, error) {
	moves, err := l.Deal.Expand(l.Steps(p))
	if err != nil || p.DrawTo == 0 {
		return moves, err
	}
	r := l.Deal.Rules
	end, err := l.position.After(r, moves)
	for ended := false; !ended && err == nil; {
		ended = l.endsLook(&end)
		moves, err = append(moves, engine.Draw()), end.Apply(r, engine.Draw())
	}
	return moves, err
}
