// Package analysis turns verdicts into answers that a player can use: short wins, hints, reasons and ratings.
package analysis

import (
	"cmp"
	"context"
	"fmt"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/shortest"
)

// Shorten makes a win nearly as short as it can be, and replays it; solver.Solver.Shortest proves the shortest. The same
// moves always give the same result, unless the context ends, which only leaves it longer. It returns an error if the
// moves do not win, or a solver.ErrFault.
func Shorten(ctx context.Context, p engine.Position, r engine.Rules, win []engine.Move) ([]engine.Move, error) {
	if err := engine.Verify(p, r, win); err != nil {
		return nil, err
	}
	short, err := shortest.Shorten(ctx, p, r, win)
	if err == nil {
		err = engine.Verify(p, r, short)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: a shortened win does not replay: %w", solver.ErrFault, err)
	}
	return short, nil
}

// ShortenScore makes the line of a proved score nearly as short as it can be, and replays it. An error is a solver.ErrFault.
func ShortenScore(ctx context.Context, p engine.Position, r engine.Rules, score solver.Score) (solver.Score, error) {
	if !score.Proved() {
		return score, nil
	}
	short, err := shortest.Shorten(ctx, p, r, score.Line)
	end, illegal := p.Under(r).After(r, short)
	if err := cmp.Or(err, illegal); err != nil {
		return score, fmt.Errorf("%w: a shortened line does not replay: %w", solver.ErrFault, err)
	} else if end.CardsUp() != score.Cards {
		return score, fmt.Errorf("%w: a shortened line gets %d cards up, and not %d", solver.ErrFault, end.CardsUp(), score.Cards)
	}
	score.Line = short
	return score, nil
}
