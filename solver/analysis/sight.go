package analysis

import (
	"context"

	"klondike/engine"
	"klondike/solver"
)

// A Sight is how much of a draw the player is shown.
type Sight uint8

const (
	// WholeDraws shows every card that is drawn.
	WholeDraws Sight = iota
	// TopCards shows only the top card of the waste, as many apps do. A covered card shows when the card on it leaves, or
	// when a later pass puts it on top.
	TopCards
)

// Advise is WholeDraws.Advise.
func Advise(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (Plan, error) {
	return WholeDraws.Advise(ctx, s, p, r)
}

// ReviewFairly is WholeDraws.ReviewFairly.
func ReviewFairly(
	ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, before, moves []engine.Move,
) (FairReview, error) {
	return WholeDraws.ReviewFairly(ctx, s, p, r, before, moves)
}
