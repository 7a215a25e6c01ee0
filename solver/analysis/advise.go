package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/player"
	"klondike/solver/internal/sight"
)

// A Plan is what the fair player would do next. It rests on nothing but the cards that have been seen.
type Plan struct {
	// Moves go up to and including the next one that shows an unseen card, or else to the end of the game. There are none
	// if nothing is left to try.
	Moves []engine.Move

	Chance float64      // of winning, by following such plans from here on
	Loss   *Explanation // nil unless it is proved that the game is lost, however the unseen cards lie
	Rough  bool         // the deadline cut the thinking short
	AtMost bool         // Chance counts on seeing whole draws, and this player sees only top cards

	// Score is nil unless all that matters is known: at most one card is unseen, or the player finds no way to show one.
	// Moves are then its line, as far as the next card that shows.
	Score *solver.Score
}

// hintLayouts is enough to give a chance to within about two points.
const hintLayouts = 400

// Advise plans for a position in which cards may be unseen. Playing the first move of the plan and asking again, with
// any card that has shown, never goes round in circles. Limits are as for Hint.
func (shown Sight) Advise(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (Plan, error) {
	view, err := shown.view(p, r)
	if err != nil {
		return Plan{}, err
	}
	f := newFairPlayer(ctx, s)
	next, err := f.plan(view)
	if err != nil {
		return Plan{}, err
	}
	estimate, err := f.estimate(&view, next, hintLayouts)
	plan := Plan{Moves: next.moves, Chance: estimate.Chance, Score: next.score, Rough: ctx.Err() != nil}
	plan.AtMost = view.TopOnly && len(view.Unseen) > 1
	if err != nil || len(view.Unseen) == 0 {
		return plan, cmp.Or(err, cancellation(ctx))
	}
	loss, err := explainUnseen(ctx, s, &view)
	if loss.Verdict == solver.Unwinnable {
		plan.Chance, plan.Loss = 0, &loss
	}
	return plan, err
}

// A fairPlayer joins the player, for as long as there are cards to show, to the solver, for when there are none.
type fairPlayer struct {
	ctx    context.Context
	solver *solver.Solver
	player player.Player
}

func newFairPlayer(ctx context.Context, s *solver.Solver) *fairPlayer {
	return &fairPlayer{ctx, s.Alone(), player.Player{Effort: player.Full}}
}

// A course is the moves of a plan, and how they end.
type course struct {
	moves []engine.Move
	shows bool          // an unseen card
	score *solver.Score // as in Plan
}

func (f *fairPlayer) plan(v sight.View) (c course, err error) {
	for !c.shows && c.score == nil {
		var decision player.Decision
		if len(v.Unseen) > 1 {
			if decision, err = f.player.Decide(f.ctx, &v); err != nil {
				return c, err
			}
		}
		if decision.Moves == nil { // then any layout will do
			if c.score, err = scoreToFollow(f.ctx, f.solver, v.Laid(v.Unseen), v.Rules); err != nil {
				return c, err
			}
			decision.Moves = c.score.Line
		}
		// The player's plan may end by uncovering a card that is known, and then it goes on with another.
		moves, shows := v.UntilShown(decision.Moves)
		if len(moves) == 0 && c.score == nil {
			return c, fmt.Errorf("%w: the player's plan is not legal", solver.ErrFault)
		}
		c.moves, c.shows, v = append(c.moves, moves...), shows, v.After(moves)
	}
	if c.shows && len(v.Unseen) > 1 {
		c.score = nil // it held for one layout only
	}
	return c, cancellation(f.ctx)
}

// estimate is the chance after a course from the view.
func (f *fairPlayer) estimate(v *sight.View, c course, layouts int) (player.Estimate, error) {
	after := v.After(c.moves)
	switch {
	case len(v.Unseen) <= 1 && c.score != nil:
		return player.Estimate{Chance: float64(c.score.Cards / engine.DeckSize)}, nil
	case v.Rules.Passes == 0 && !v.HidesColumnCards() && !v.TopOnly:
		// An idle pass will show every card, so a layout that can be won is won, and the solver can count those exactly.
		j := &judge{ctx: f.ctx, solver: f.solver, rules: v.Rules}
		var wins player.Wins
		for _, layout := range someLayouts(&after, layouts) {
			if verdict := j.solve(*layout).Verdict; verdict != solver.Unknown {
				wins = append(wins, verdict == solver.Winnable)
			}
		}
		if j.err != nil {
			return player.Estimate{}, j.err
		} else if len(wins) > 0 { // or else a limit left them all unknown, and the player's own estimate is all that there is
			return player.Certain(wins), nil
		}
	}
	estimate, err := f.player.Estimate(f.ctx, &after, layouts)
	return estimate, errors.Join(err, cancellation(f.ctx))
}
