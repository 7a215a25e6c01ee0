package analysis

import (
	"cmp"
	"context"
	"slices"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver"
	"klondike/solver/internal/knot"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/player/plan"
	"klondike/solver/internal/sight"
)

// The effort of proving a loss while cards are unseen. It is counted in work, so a view always gets the same answer.
const (
	firstLayouts  = 16     // one win among them shows that there is nothing to prove
	deadEndStates = 50_000 // for plan.Lister.IsDeadEnd
	mostCases     = 3000   // for a proof by cases
)

// explainUnseen looks for a proof that a game is lost however its unseen cards lie. Samples prove nothing, however many
// are lost, so they only say when to look.
func explainUnseen(ctx context.Context, s *solver.Solver, v *sight.View) (Explanation, error) {
	e := Explanation{Ruling: Ruling{Rules: v.Rules, Reason: solver.UnseenCards}}
	j := &judge{ctx: ctx, solver: s, rules: v.Rules}
	for layout := range v.Samples(firstLayouts) {
		if j.solve(*layout).Verdict == solver.Winnable || j.err != nil {
			return e, cmp.Or(j.err, cancellation(ctx))
		}
	}
	e.Knot = j.knotAmongSeen(s, v)
	if _, inDoubt := unnamedInSight(v); !inDoubt {
		var lister plan.Lister
		e.DeadEnd = lister.Load(v) == nil && lister.IsDeadEnd(deadEndStates)
	}
	if e.Knot != nil || e.DeadEnd || (&cases{judge: j, left: mostCases}).allLost(v) {
		e.Verdict, e.Reason = solver.Unwinnable, ""
	}
	e.OutOfTime = e.Knot == nil && ctx.Err() != nil
	if e.OutOfTime && e.Verdict == solver.Unknown {
		e.Reason = solver.Interrupted.Within(ctx) // with more time, the seen cards might have been found to lose it
	}
	return e, cmp.Or(j.err, cancellation(ctx))
}

// knotAmongSeen proves some layouts lost, and looks for a proof that needs none of the unseen cards.
func (j *judge) knotAmongSeen(s *solver.Solver, v *sight.View) *Knot {
	var proofs []*proof.Proof
	renamings := knot.Renamings()
	for layout := range v.Samples(firstLayouts) {
		renamings = append(renamings[1:], renamings[0])
		proofs = append(proofs, j.proofs(s, *layout, renamings[:1], solver.Briefly/20)...)
	}
	return j.knot(v.Position, proofs)
}

// unnamedInSight is an unseen column card that is not face down, if there is one. It might be free to move, or to carry
// a run away, so nothing can be proved with a blank in its place.
func unnamedInSight(v *sight.View) (_ sight.Location, found bool) {
	for i, column := range v.Position.Columns {
		if depth := slices.Index(column.Cards()[column.FaceDown:], engine.Unseen); depth >= 0 {
			return sight.Location{Pile: engine.FirstColumnPile + i, Depth: column.FaceDown + depth}, true
		}
	}
	return sight.Location{}, false
}

// cases is a proof that supposes each unseen card in turn at one location after another, but only at those that matter.
//
// Say that the talon is known, and that even in the relaxed game only the card under 7♥ can ever show. Then each unseen card is
// supposed there in turn. If it lets no further card show, the other unseen cards make no difference, and that case is lost.
type cases struct {
	*judge
	deal packed.Deal
	left int
}

// allLost is false unless it proves the view lost. With every card supposed, the solver decides.
func (c *cases) allLost(v *sight.View) bool {
	c.left--
	if c.left < 0 || c.stopped() {
		return false
	}
	if len(v.Unseen) == 0 {
		return c.solve(v.Position).Verdict == solver.Unwinnable
	}
	at, matters := c.nextLocation(v)
	mayWin := func(card engine.Card) bool { return !c.allLost(new(v.With(card, at))) }
	return !matters || !slices.ContainsFunc(v.Unseen, mayWin)
}

// nextLocation is that of an unseen card that a line might come to. The talon's come first, since the closure needs them.
func (c *cases) nextLocation(v *sight.View) (_ sight.Location, found bool) {
	piles := v.Position.Piles()
	uppermost := func(pile int) sight.Location {
		depth := piles[pile].Len() - 1
		for depth >= 0 && piles[pile].At(depth) != engine.Unseen {
			depth--
		}
		return sight.Location{Pile: pile, Depth: depth}
	}
	for pile := range engine.FirstColumnPile {
		if at := uppermost(pile); at.Depth >= 0 {
			return at, true
		}
	}
	if at, found := unnamedInSight(v); found {
		return at, true
	}
	_ = c.deal.Load(&v.Position, v.Rules) // the solver has loaded a layout of it
	closure := c.deal.Closure(&c.deal.Start)
	if column, found := closure.BlankShown(); found {
		return uppermost(engine.FirstColumnPile + int(column-1)), true
	}
	return sight.Location{}, false
}
