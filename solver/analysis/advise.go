package analysis

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/player"
	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/sight"
)

// A Plan is what the fair player would do next. It rests on nothing but the cards that have been seen.
type Plan struct {
	// Moves go up to and including the next one that shows an unseen card, or else to the end of the game. There are none
	// if nothing is left to try.
	Moves []engine.Move

	Chance float64      // of winning, by following such plans from here on; NaN where none is given
	Loss   *Explanation // nil unless it is proved that the game is lost, however the unseen cards lie
	Rough  bool         // the deadline cut the thinking short
	AtMost bool         // Chance counts on seeing whole draws, and this player sees only top cards

	// Score is nil unless all that matters is known: at most one card is unseen, or the player finds no way to show one.
	// Moves are then its line, as far as the next card that shows.
	Score *solver.Score

	Why     Why
	Options []Option // this plan, and then a few others from the likeliest to win; none if there are no Moves

	shows        bool            // the last move shows an unseen card
	costsNothing bool            // the player took it without comparing, since it gives away no win
	passedOver   [][]engine.Move // how the player's next best plans start
}

// givesChances reports whether the player's chance for a view is known to be true. Under a limit on passes that is so only in
// Draw 1 and Draw 3, or once every card is known. Otherwise it still compares plans, but states no chance.
func givesChances(v *sight.View) bool {
	return len(v.Unseen) <= 1 || hunch.IsCalibrated(v.WithoutIdleLimit().Rules)
}

// hintLayouts is enough to give a chance to within about two points.
const hintLayouts = 400

// Advise plans for a position in which cards may be unseen. Playing the first move of the plan and asking again, with
// any card that has shown, never goes round in circles.
//
// The solver's limits hold for each position solved. The context's deadline is a limit for the whole, and its cancellation is
// an error.
func (shown Sight) Advise(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (Plan, error) {
	view, err := sight.NewView(p, r)
	if err != nil {
		return Plan{}, err
	}
	view.TopOnly = shown == TopCards
	f := newFairPlayer(ctx, s)
	f.runnersUp = hintRunnersUp
	plan, estimate, err := f.planAndEstimate(&view, hintLayouts)
	if err != nil {
		return plan, err
	}
	plan.Rough, plan.AtMost = ctx.Err() != nil, view.TopOnly && len(view.Unseen) > 1
	if len(view.Unseen) > 0 {
		loss, err := explainUnseen(ctx, s, &view)
		if err != nil {
			return plan, err
		} else if loss.Verdict == solver.Unwinnable {
			plan.Chance, plan.Loss = 0, &loss
		}
	}
	err = f.justify(&plan, estimate, view)
	if !givesChances(&view) && plan.Loss == nil {
		plan.Chance = math.NaN()
		for i := range plan.Options {
			plan.Options[i].Chance = math.NaN()
		}
	}
	return plan, cmp.Or(err, cancellation(ctx))
}

// A fairPlayer joins the player, for as long as there are cards to show, to the solver, for when there are none.
type fairPlayer struct {
	ctx    context.Context
	solver *solver.Solver
	player player.Player

	runnersUp int // how many to keep from each decision
}

func newFairPlayer(ctx context.Context, s *solver.Solver) *fairPlayer {
	return &fairPlayer{ctx: ctx, solver: s.Alone(), player: player.Player{Effort: player.Full}}
}

// plan sets only a Plan's moves and how they end. One of the player's plans may end by uncovering a card that is known, as in
// the face-up game, and then it goes on with another.
func (f *fairPlayer) plan(v sight.View) (plan Plan, err error) {
	for !plan.shows && plan.Score == nil {
		var decision player.Decision
		if len(v.Unseen) > 1 {
			decision, err = f.decide(v, &plan)
		}
		if err == nil && decision.Moves == nil { // no card is left that could matter, so any layout will do
			plan.Score, err = scoreToFollow(f.ctx, f.solver, v.Laid(v.Unseen), v.Rules)
			decision.Moves = plan.Score.Line
		}
		if err != nil {
			return Plan{}, err
		}
		moves, shows := v.UntilShown(decision.Moves)
		if len(moves) == 0 && plan.Score == nil {
			return Plan{}, fmt.Errorf("%w: the player's plan is not legal", solver.ErrFault)
		}
		plan.Moves, plan.shows, v = append(plan.Moves, moves...), shows, v.After(moves)
	}
	if plan.shows && len(v.Unseen) > 1 {
		plan.Score = nil // it held for one layout only
	}
	return plan, cancellation(f.ctx)
}

// decide makes the next decision of a plan, and notes in the plan what it was chosen from.
func (f *fairPlayer) decide(v sight.View, plan *Plan) (player.Decision, error) {
	decision, err := f.player.Decide(f.ctx, new(v.WithoutIdleLimit()))
	if err != nil {
		return decision, err
	}
	plan.costsNothing = decision.CostsNothing && (plan.costsNothing || len(plan.Moves) == 0)
	others, err := f.player.RunnersUp(decision, f.runnersUp)
	for _, other := range others {
		plan.passedOver = append(plan.passedOver, path(plan.Moves).then(other...))
	}
	return decision, err
}

// planAndEstimate is the plan with its Chance, which is judged on so many layouts.
func (f *fairPlayer) planAndEstimate(v *sight.View, layouts int) (Plan, player.Estimate, error) {
	plan, err := f.plan(*v)
	var estimate player.Estimate
	switch {
	case err != nil:
	case len(v.Unseen) <= 1 && plan.Score != nil:
		estimate.Chance = float64(plan.Score.Cards / engine.DeckSize) // 1 or 0
	default:
		estimate, err = f.estimate(v.After(plan.Moves), layouts)
	}
	plan.Chance = estimate.Chance
	return plan, estimate, err
}

// estimate is the chance from the view in which a plan ends.
func (f *fairPlayer) estimate(after sight.View, layouts int) (player.Estimate, error) {
	after = after.WithoutIdleLimit()
	if after.Rules.Passes == 0 && !after.HidesColumnCards() && !after.TopOnly {
		// A free pass will show every card, so a layout that can be won is won, and the solver can count those exactly.
		j := &judge{ctx: f.ctx, solver: f.solver, rules: after.Rules}
		var wins player.Wins
		for layout := range after.Samples(layouts) {
			if verdict := j.solve(*layout).Verdict; verdict != solver.Unknown {
				wins = append(wins, verdict == solver.Winnable)
			}
		}
		if j.err != nil {
			return player.Estimate{}, j.err
		} else if len(wins) > 0 { // or else a limit left them all unknown, and the player's own estimate is all that there is
			return player.NewEstimate(wins, 1), nil
		}
	}
	estimate, err := f.player.Estimate(f.ctx, &after, layouts)
	return estimate, cmp.Or(err, cancellation(f.ctx))
}
