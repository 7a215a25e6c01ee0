package analysis

import (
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
func ReviewFairly(
	ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, before, moves []engine.Move,
) (review FairReview, err error) {
	if _, err := sight.NewView(p, r); err != nil {
		return review, err
	} else if _, err := p.After(r, path(before).then(moves...)); err != nil {
		return review, err
	}
	f, d := newFairPlayer(ctx, s), dealer.New(p, r)
	_ = d.Play(before...) // it has been checked, and so have the moves
	for played := 0; ; {
		view, _ := d.View()
		best, estimate, err := f.weigh(&view)
		if err != nil {
			return review, err
		}
		if ctx.Err() != nil {
			review.Reason = solver.OutOfTime
		} else if best.score != nil && best.score.Verdict == solver.Unknown {
			review.Reason = best.score.Reason
		}
		if review.Reason != "" {
			return review, nil
		}
		if review.Chance = estimate.Chance; played > 0 {
			last := &review.Decisions[len(review.Decisions)-1]
			last.Luck = review.Chance - (last.Chance - last.Cost)
		}
		if played == len(moves) {
			return review, nil
		}
		decision, err := f.judgeChoice(&view, moves[played:], best, estimate)
		if err != nil {
			return review, err
		}
		decision.After, decision.Until = played, played+decision.Until
		_ = d.Play(moves[played:decision.Until]...)
		review.Decisions, review.Chance, played = append(review.Decisions, decision), decision.Chance-decision.Cost, decision.Until
	}
}

func (f *fairPlayer) weigh(v *sight.View) (course, player.Estimate, error) {
	best, err := f.plan(*v)
	if err != nil {
		return best, player.Estimate{}, err
	}
	estimate, err := f.estimate(v, best, reviewLayouts)
	return best, estimate, err
}

// judgeChoice compares the first decision among the moves with the best one. It counts moves from the view.
func (f *fairPlayer) judgeChoice(v *sight.View, moves []engine.Move, best course, hoped player.Estimate) (Decision, error) {
	d := Decision{Chance: hoped.Chance}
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
		return d, err
	}

	d.Until = len(made)
	after := v.After(made)
	var got player.Estimate
	var err error
	switch {
	case after.Position == v.After(best.moves).Position:
		return d, nil
	case shows:
		got, err = f.estimate(v, course{moves: made, shows: true}, reviewLayouts)
	default: // the moves stop short of a card, so the best way on from there is what they are worth
		_, got, err = f.weigh(&after)
	}
	if hoped.Beats(got) && f.ctx.Err() == nil {
		d.Cost, d.Better = hoped.Chance-got.Chance, best.moves
	}
	return d, err
}
