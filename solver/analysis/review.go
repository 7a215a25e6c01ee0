package analysis

import (
	"cmp"
	"context"
	"slices"

	"klondike/engine"
	"klondike/solver"
)

// A Review says how long a game stayed winnable.
type Review struct {
	Kept   int           // the most moves after which it is known to be winnable, or None
	Lost   int           // the fewest moves after which it is known to be unwinnable, or None
	Better *engine.Move  // set if move number Lost threw the win away: one that keeps it instead
	Reason solver.Reason // set if a limit left the positions between Kept and Lost open
}

// None is a Review's Kept or Lost if no position of the game is known to be so.
const None = -1

// maxReviewSolves bounds the work when limits leave one position after another open.
const maxReviewSolves = 64

// ReviewGame finds the move that threw the win away. Limits are as for Advise.
func ReviewGame(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, moves []engine.Move) (Review, error) {
	if _, err := p.After(r, moves); err != nil {
		return Review{}, err
	}
	j, review := &judge{ctx: ctx, solver: s, rules: r}, Review{Kept: None, Lost: None}
	after := func(n int) engine.Position {
		reached, _ := p.After(r, moves[:n])
		return reached
	}

	// What follows a lost position is lost, so bisect. A position that a limit leaves open is passed over.
	var win []engine.Move
	open := make([]int, len(moves)+1)
	for n := range open {
		open[n] = n
	}
	for try := 0; len(open) > 0 && try < maxReviewSolves; try++ {
		middle := len(open) / 2
		switch result := j.solve(after(open[middle])); result.Verdict {
		case solver.Winnable:
			review.Kept, win, open = open[middle], result.Moves, open[middle+1:]
		case solver.Unwinnable:
			review.Lost, open = open[middle], open[:middle]
		default:
			review.Reason, open = result.Reason, slices.Delete(open, middle, middle+1)
		}
	}
	if review.Lost == review.Kept+1 || review.Kept == len(moves) {
		review.Reason = ""
	}
	if j.err == nil && review.Kept != None && review.Lost == review.Kept+1 {
		// Any win starts with such a move, but a short one is less likely to start with a needless one.
		short, err := Shorten(ctx, after(review.Kept), r, win)
		if err != nil {
			return review, err
		}
		review.Better = &short[0]
	}
	return review, cmp.Or(j.err, cancellation(ctx))
}
