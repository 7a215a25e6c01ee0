// Package plan lists what a player can do before the next card shows.
//
// A player learns nothing between one card's showing and the next. So the thing to choose is not a single move but a plan:
// some steps, of which the last uncovers a card or draws an unseen one. This package calls that last step a reveal.
//
// Say that 7♥ covers a card, 9♦ ends a column, and 8♠ can be drawn. "Lay 8♠ on 9♦, then 7♥ on 8♠" is a plan. If a 4♣ that
// covers nothing could be laid too, that step is left out. It can as well follow the plan, and is better chosen once the new
// card is known.
package plan

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/sight"
)

// A Plan is one of those that a Lister has found. It is good until the Lister's next Load.
type Plan struct {
	End    packed.State  // with the new card still a blank
	DrawTo packed.Places // the card that it ends by drawing to, if it does

	// CostsNothing is set if the plan gives away no win, so that no other is listed. It draws while passes are free, or raises
	// a safe card.
	CostsNothing bool

	from index       // the node where the last step is made
	last packed.Step // unless it draws
}

// A Lister finds the plans of one view at a time, and reuses its memory for the next.
type Lister struct {
	Deal packed.Deal // with a blank for each unseen card

	view     sight.View
	blanks   packed.Places // the talon's
	covering packed.Set    // the column cards that uncover another when they leave
	graph    graph
	plans    []Plan
}

// Load takes the view to list plans for.
func (l *Lister) Load(v *sight.View) error {
	if err := l.Deal.Load(&v.Position, v.Rules); err != nil {
		return err
	}
	l.Deal.Goal = 0 // so that Expand accepts a line that wins nothing
	l.view, l.blanks, l.covering = *v, l.Deal.Blanks(), 0
	for c := range (l.Deal.Start.Heads & packed.Deck).All {
		next, run := l.Deal.Uncovers(c)
		l.covering |= c.Set().If(next|run != 0)
	}
	return nil
}

// Plans lists the plans, shortest first. It stops looking for longer ones once it has met so many states.
//
// With worry-back, cards come back only if there is no other plan, and then only the shortest plans are listed. That keeps a
// player who chooses afresh after every move from going round in circles. An ordinary plan's steps can be undone only by
// bringing a card back, which the player will not do while the rest of that plan is on offer. And each step of a shortest
// plan leaves a shorter one.
func (l *Lister) Plans(states int) []Plan {
	l.plans = l.plans[:0]
	if l.listFreeDraw() {
		return l.plans
	}
	l.listWithoutWorryBack(states)
	if len(l.plans) == 0 && l.Deal.Rules.WorryBack {
		l.listShortest(states)
	}
	return l.plans
}

// IsDeadEnd reports whether it is certain that some card is covered, and that none can ever be uncovered. The game is then
// lost, whatever the covered cards are. The talon must have been seen.
//
// It tries every order of steps, but for raising the safe cards at once, and says no if that takes more states than it is given.
func (l *Lister) IsDeadEnd(states int) bool {
	l.plans = l.plans[:0]
	l.listShortest(states)
	return l.covering != 0 && l.blanks == 0 && len(l.plans) == 0 && l.graph.live <= states
}

// Steps is the plan's steps, without the draw that it may end with.
func (l *Lister) Steps(p *Plan) (steps []packed.Step) {
	var taken []packed.Step // from the last; the graph does not record the forced ones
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
	end, err := l.view.Position.After(r, moves)
	for done := false; !done && err == nil; {
		done = l.isLastDraw(&end)
		moves, err = append(moves, engine.Draw()), end.Apply(r, engine.Draw())
	}
	return moves, err
}
