package analysis

import (
	"cmp"
	"context"
	"fmt"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/player/hunch"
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
	d, err := resume(p, r, WholeDraws, moves)
	if err != nil {
		return p, err
	}
	return withLastCard(d.View()).Position, nil
}

// SeenWithStock is Seen, for a player who knows the stock as well.
func SeenWithStock(p engine.Position, r engine.Rules, moves []engine.Move) (engine.Position, error) {
	d, err := resume(p, r, WholeDraws, moves)
	if err != nil {
		return p, err
	}
	d.ShowStock()
	return withLastCard(d.View()).Position, nil
}

// withLastCard fills in the unseen card, if there is only one.
func withLastCard(v sight.View) sight.View {
	if len(v.Unseen) == 1 {
		v.Position, v.Unseen = v.Laid(v.Unseen), nil
	}
	return v
}

// resume is a dealer for a game in which some moves have been played.
func resume(p engine.Position, r engine.Rules, shown Sight, moves []engine.Move) (*dealer.Dealer, error) {
	d, err := dealer.New(p, r, shown == TopCards)
	if err != nil {
		return nil, err
	}
	return d, d.Play(moves...)
}

// PlayerName is the same in two versions whose fair players have the same weights.
func PlayerName() string { return fmt.Sprintf("%016x", hunch.Digest()) }

// Play plays a game out, seeing only what a player would. The moves before are played first, and what they show is
// remembered. Unless a limit is met, the same game always gets the same moves. Limits are as for Advise.
func Play(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, before []engine.Move) (Playout, error) {
	d, err := resume(p, r, WholeDraws, before)
	if err := cmp.Or(r.Validate(), p.Validate(), err); err != nil {
		return Playout{}, err
	}
	var out Playout
	f := newFairPlayer(ctx, s)
	for {
		plan, err := f.plan(d.View())
		if err != nil {
			return out, err
		}
		if err := d.Play(plan.Moves...); err != nil {
			return out, fmt.Errorf("%w: the player's game does not replay: %w", solver.ErrFault, err)
		}
		out.Moves, out.Cards = append(out.Moves, plan.Moves...), d.CardsUp()
		if plan.Score != nil && !plan.Score.Proved() {
			out.Reason = plan.Score.Reason
		} else if ctx.Err() != nil && out.Cards < engine.DeckSize {
			out.Reason = solver.Interrupted.Within(ctx)
		}
		if !plan.shows || out.Reason != "" {
			return out, cancellation(ctx)
		}
	}
}
