package analysis

import (
	"cmp"
	"context"
	"math"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/player"
	"klondike/solver/internal/sight"
)

// A Decision is the moves from one card's showing to the next, judged by what could be seen when they were made.
// Its Chance, less its Cost and plus its Luck, is the Chance of the next. All three are NaN in a game for which a Plan
// gives no chance.
type Decision struct {
	After, Until int           // the moves played before it, and by its end
	Chance       float64       // before it, for the fair player
	Cost         float64       // what the choice gave away; 0 unless that is more than noise
	Luck         float64       // what the cards that it showed added
	Better       []engine.Move // the fair player's plan, if the choice gave something away
	Mistake      Mistake       // if there is a Better
}

// A Mistake is the move at which a decision left the better plan. The decision's earlier moves did no harm that could be told.
type Mistake struct {
	After   int           // the moves played before it
	Instead []engine.Move // the fair player's plan in its place
	LostWin bool          // every card was known, and it made a won game a lost one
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
// that no move shows may be unseen. Limits are as for Advise.
func (shown Sight) ReviewFairly(
	ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, before, moves []engine.Move,
) (review FairReview, err error) {
	d, err := dealer.New(p, r, shown == TopCards)
	if err != nil {
		return review, err
	} else if _, err := p.After(r, path(before).then(moves...)); err != nil {
		return review, err
	}
	_ = d.Play(before...) // it has been checked, and so have the moves
	givesNone := !givesChances(new(d.View()))
	review, err = newFairPlayer(ctx, s).review(d, moves)
	if givesNone {
		review.Chance = math.NaN()
		for i := range review.Decisions {
			decision := &review.Decisions[i]
			decision.Chance, decision.Cost, decision.Luck = math.NaN(), math.NaN(), math.NaN()
		}
	}
	return review, err
}

func (f *fairPlayer) review(d *dealer.Dealer, moves []engine.Move) (review FairReview, _ error) {
	ctx, played := f.ctx, 0
	var last Decision // it joins the review once the chance after it is known, since that gives its luck
	for {
		view := d.View()
		best, hoped, err := f.planAndEstimate(&view, reviewLayouts)
		review.Reason = f.limitOn(best)
		if err != nil || review.Reason != "" {
			return review, cmp.Or(err, cancellation(ctx))
		}
		review.Chance = best.Chance
		if played > 0 {
			last.Luck = best.Chance - (last.Chance - last.Cost)
			review.Decisions = append(review.Decisions, last)
		}
		if played == len(moves) {
			return review, cancellation(ctx)
		}
		last, review.Reason, err = f.judgeDecision(&view, moves[played:], best, hoped)
		if err != nil || review.Reason != "" {
			return review, cmp.Or(err, cancellation(ctx))
		}
		last.After, last.Until, last.Mistake.After = played, played+last.Until, played+last.Mistake.After
		_ = d.Play(moves[last.After:last.Until]...)
		played = last.Until
	}
}

// limitOn is the limit, if any, that leaves a plan's chance in doubt.
func (f *fairPlayer) limitOn(plan Plan) solver.Reason {
	switch {
	case f.ctx.Err() != nil:
		return solver.Interrupted.Within(f.ctx)
	case plan.Score != nil && plan.Score.Verdict == solver.Unknown:
		return plan.Score.Reason
	}
	return ""
}

// judgeDecision compares the first decision among the moves with the best plan. It counts moves from the view. If it names
// a limit, the decision has not been judged.
func (f *fairPlayer) judgeDecision(
	v *sight.View, moves []engine.Move, best Plan, hoped player.Estimate,
) (d Decision, limit solver.Reason, err error) {
	d.Chance = best.Chance
	if len(v.Unseen) <= 1 { // all is known, so the decision is the one move that loses, or all those before it
		known, err := ReviewGame(f.ctx, f.solver, v.Laid(v.Unseen), v.Rules, moves)
		switch {
		case known.Better == nil:
			d.Until = len(moves)
		case known.Kept > 0:
			d.Until = known.Kept
		default:
			d.Until, d.Cost, d.Better, d.Mistake = 1, d.Chance, best.Moves, Mistake{Instead: best.Moves, LostWin: true}
		}
		return d, known.Reason, err
	}

	made, shows := v.UntilShown(moves)
	d.Until = len(made)
	after := v.After(made)
	var got player.Estimate
	var onward Plan
	switch {
	case after.Position == v.After(best.Moves).Position || sharedMoves(made, best.Moves) == len(made):
		return d, "", nil
	case shows:
		got, err = f.estimate(after, reviewLayouts)
	default: // the moves stop short of a card, so they are judged by the best way on from there
		onward, got, err = f.planAndEstimate(&after, reviewLayouts)
	}
	got = got.Beside(hoped)
	if err == nil && hoped.Beats(got) {
		d.Cost, d.Better = hoped.Chance-got.Chance, best.Moves
		d.Mistake, err = f.findMistake(v, made, best, hoped)
	}
	return d, f.limitOn(onward), err
}

// findMistake finds the first move of a costly decision after which the best way on is worse than was hoped. A chance that has
// been given away does not come back before a card shows, so it bisects.
//
// It need not be the first move that differs from the best plan: a player may draw through the stock for nothing, and only
// then go wrong.
func (f *fairPlayer) findMistake(v *sight.View, made []engine.Move, best Plan, hoped player.Estimate) (Mistake, error) {
	planAfter := func(moves int, plan Plan) Mistake { // the move is the first from there that is not in the plan
		same := sharedMoves(made[moves:len(made)-1], plan.Moves)
		return Mistake{After: moves + same, Instead: plan.Moves[same:]}
	}
	mistake := planAfter(0, best)
	for harmful := len(made); mistake.After+1 < harmful; {
		middle := (mistake.After + harmful) / 2
		onward, got, err := f.planAndEstimate(new(v.After(made[:middle])), reviewLayouts)
		if err != nil {
			return mistake, err
		}
		// The rest of the moves may be the player's own plan from there. Then the harm had been done, if too little to tell.
		isPlanned := sharedMoves(made[middle:], onward.Moves) == min(len(made)-middle, len(onward.Moves))
		if hoped.Chance-got.Beside(hoped).Chance >= clearGap || isPlanned {
			harmful = middle
		} else {
			mistake = planAfter(middle, onward)
		}
	}
	return mistake, nil
}

// sharedMoves is how many moves two lists start with alike.
func sharedMoves(a, b []engine.Move) (count int) {
	for count < min(len(a), len(b)) && a[count] == b[count] {
		count++
	}
	return count
}
