package analysis

import (
	"cmp"
	"context"
	"fmt"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/dealer"
)

// A Playout is a game as the fair player played it.
type Playout struct {
	Moves  []engine.Move // replayed under the plain rules
	Cards  int           // on the foundations at the end; all of them in a win
	Reason solver.Reason // set if a limit ended the game early
}

// Play plays a game out, seeing only what a player would. The moves before are played first, and what they show is
// remembered. Unless a limit is met, the same game always gets the same moves. Limits are as for Hint.
func Play(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, before []engine.Move) (Playout, error) {
	d := dealer.New(p, r)
	if err := cmp.Or(r.Validate(), p.Validate()); err != nil {
		return Playout{}, err
	} else if err := d.Play(before...); err != nil {
		return Playout{}, err
	}
	var out Playout
	for f, goesOn := newFairPlayer(ctx, s), true; goesOn; {
		view, err := d.View()
		if err != nil {
			return out, err
		}
		next, err := f.plan(view)
		if err != nil {
			return out, err
		}
		if err := d.Play(next.moves...); err != nil {
			return out, fmt.Errorf("%w: the player's game does not replay: %w", solver.ErrFault, err)
		}
		out.Moves, out.Cards = append(out.Moves, next.moves...), d.CardsUp()
		if next.score != nil && !next.score.Proved() {
			out.Reason = next.score.Reason
		} else if ctx.Err() != nil && out.Cards < engine.DeckSize {
			out.Reason = solver.OutOfTime
		}
		goesOn = next.shows && out.Reason == ""
	}
	return out, nil
}
