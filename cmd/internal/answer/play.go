package answer

import (
	"context"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A Playout is a game as the player who does not peek played it.
type Playout struct {
	game
	Won    bool          `json:"won"`
	Cards  int           `json:"cards"`
	Moves  []string      `json:"moves"`
	Reason solver.Reason `json:"reason,omitempty"`

	out analysis.Playout
}

// Play plays a game out, seeing only what a player would.
func Play(ctx context.Context, q Question) (a Playout, err error) {
	err = a.search(ctx, q, everyCard, func(ctx context.Context, s *solver.Solver) (err error) {
		a.out, err = analysis.Play(ctx, s, a.record.Start, a.Rules, a.movesSoFar())
		return fromSolver(err)
	})
	a.Won, a.Cards, a.Moves, a.Reason = a.out.Cards == engine.DeckSize, a.out.Cards, names(a.out.Moves), a.out.Reason
	return a, err
}

// Text is how the game ended, and its moves.
func (a Playout) Text(style words.Style) string {
	return a.heading() + style.Playout(a.position, a.Rules, a.out)
}
