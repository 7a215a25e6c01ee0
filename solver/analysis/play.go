package analysis

import (
	"cmp"
	"context"
	"fmt"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/sight"
)

// A Playout is a game as the fair player played it.
type Playout struct {
	Moves  []engine.Move // replayed under the plain rules
	Cards  int           // on the foundations at the end; all of them in a win
	Reason solver.Reason // set if a limit ended the game early
}

// Seen is the position after some moves as a player knows it. Each card that has not shown is engine.Unseen, unless it is
// the only one.
func Seen(p engine.Position, r engine.Rules, moves []engine.Move) (engine.Position, error) {
	if _, err := sight.NewView(p, r); err != nil {
		return p, err
	}
	d := dealer.New(p, r)
	if err := d.Play(moves...); err != nil {
		return p, err
	}
	view, err := d.View()
	if len(view.Unseen) == 1 {
		return view.Laid(view.Unseen), err
	}
	return view.Position, err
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
	return out, cancellation(ctx)
}
