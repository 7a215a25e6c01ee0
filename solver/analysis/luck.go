package analysis

import (
	"cmp"
	"context"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/player"
	"klondike/solver/internal/sight"
)

// A Decision is the moves from one card's showing to the next, judged by what could be seen when they were made.
// Its Chance, less its Cost and plus its Luck, is the Chance of the next.
type Decision struct {
	After, Until int           // the moves played before it, and by its end
	Chance       float64       // before it, for the fair player
	Cost         float64       // what the choice gave away; 0 unless that is more than noise
	Luck         float64       // what the cards that it showed added
	Better       []engine.Move // the fair player's plan, if there is a Cost
}

// A FairReview tells a game's mistakes from its luck.
type FairReview struct {
	Decisions []Decision
	Chance    float64       // after the last move
	Reason    solver.Reason // set if a limit kept it from reaching the last move
}

// reviewLayouts is enough to tell plans apart that differ by about five points.
const reviewLayouts = 1000

// ReviewFairly judges the moves of a game. The moves before are played first, and what they show is remembered. Cards
// that no move shows may be unseen. Limits are as for Hint.
func (shown Sight) ReviewFairly(
	ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, before, moves []engine.Move,
) (review FairReview, err error) {
	if _, err := sight.NewView(p, r); err != nil {
		return review, err
	} else if _, err := p.After(r, path(before).then(moves...)); err != nil {
		return review, err
	}
	f, d := newFairPlayer(ctx, s), dealer.New(p, r)
	d.TopOnly = shown == TopCards
	_ = d.Play(before...) // it has been checked, and so have the moves
	for played := 0; ; {
		view, _ := d.View()
		best, estimate, err := f.weigh(&view)
		if err != nil {
			return review, err
		}
		if review.Reason = f.limitOn(best); review.Reason != "" {
			if last := len(review.Decisions) - 1; last >= 0 { // whose luck is not known without the chance after it
				review.Decisions, review.Chance = review.Decisions[:last], review.Decisions[last].Chance
			}
			return review, cancellation(ctx)
		}
		if review.Chance = estimate.Chance; played > 0 {
			last := &review.Decisions[len(review.Decisions)-1]
			last.Luck = review.Chance - (last.Chance - last.Cost)
		}
		if played == len(moves) {
			return review, cancellation(ctx)
		}
		decision, limit, err := f.judgeChoice(&view, moves[played:], best, estimate)
		if err != nil || limit != "" {
			review.Reason = limit
			return review, cmp.Or(err, cancellation(ctx))
		}
		decision.After, decision.Until = played, played+decision.Until
		_ = d.Play(moves[played:decision.Until]...)
		review.Decisions, review.Chance, played = append(review.Decisions, decision), decision.Chance-decision.Cost, decision.Until
	}
}

// limitOn is the limit, if any, that leaves the chance after a course in doubt.
func (f *fairPlayer) limitOn(c course) solver.Reason {
	switch {
	case f.ctx.Err() != nil:
		return solver.OutOfTime
	case c.score != nil && c.score.Verdict == solver.Unknown:
		return c.score.Reason
	}
	return ""
}

func (f *fairPlayer) weigh(v *sight.View) (course, player.Estimate, error) {
	best, err := f.plan(*v)
	if err != nil {
		return best, player.Estimate{}, err
	}
	estimate, err := f.estimate(v, best, reviewLayouts)
	return best, estimate, err
}

// judgeChoice compares the first decision among the moves with the best one. It counts moves from the view. If it names
// a limit, the decision has not been judged.
func (f *fairPlayer) judgeChoice(
	v *sight.View, moves []engine.Move, best course, hoped player.Estimate,
) (d Decision, limit solver.Reason, err error) {
	d.Chance = hoped.Chance
	made, shows := v.UntilShown(moves)
	if len(v.Unseen) <= 1 { // all is known, so the decision is the one move that loses, or all those before it
		known, err := ReviewGame(f.ctx, f.solver, v.Laid(v.Unseen), v.Rules, moves)
		switch {
		case known.Better == nil:
			d.Until = len(moves)
		case known.Kept > 0:
			d.Until = known.Kept
		default:
			d.Until, d.Cost, d.Better = 1, d.Chance, best.moves
		}
		return d, known.Reason, err
	}

	d.Until = len(made)
	after := v.After(made)
	var got player.Estimate
	chosen := course{moves: made, shows: shows}
	switch {
	case after.Position == v.After(best.moves).Position:
		return d, "", nil
	case shows:
		got, err = f.estimate(v, chosen, reviewLayouts)
	default: // the moves stop short of a card, so the best way on from there is what they are worth
		chosen, got, err = f.weigh(&after)
	}
	if hoped.Beats(got) {
		d.Cost, d.Better = hoped.Chance-got.Chance, best.moves
	}
	return d, f.limitOn(chosen), err
}
