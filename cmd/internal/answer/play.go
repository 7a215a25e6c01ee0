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
	s, err := a.prepare(q, everyCard)
	if err != nil {
		return a, err
	}
	ctx, release := WithDeadline(ctx, q.Limits)
	defer release()
	a.out, err = analysis.Play(ctx, s, a.record.Start, a.Rules, a.movesSoFar())
	a.Won, a.Cards, a.Moves, a.Reason = a.out.Cards == engine.DeckSize, a.out.Cards, names(a.out.Moves), a.out.Reason
	return a, fromSolver(err)
}

// Text is how the game ended, and its moves.
func (a Playout) Text(style words.Style) string {
	return a.heading() + style.Playout(a.position, a.Rules, a.out)
}

// A PlayedRow is a Solution with the keys of play, which only its JSON shows. Its moves are those that were played.
type PlayedRow struct {
	Solution
	Won   bool `json:"won"`
	Cards int  `json:"cards"`
}

// Played adds the game of the player who does not peek.
func (a Solution) Played(cards int, moves []engine.Move) PlayedRow {
	a.Moves = names(moves)
	return PlayedRow{a, cards == engine.DeckSize, cards}
}
