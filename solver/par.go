package solver

import (
	"context"
	"fmt"
	"time"

	"klondike/engine"
	"klondike/solver/internal/shortest"
)

// A Par is a verdict with what is known of the shortest win. Moves is the best win found, and Reason names the limit,
// if any, that stopped the proof.
type Par struct {
	Result
	AtLeast int // no win has fewer moves; 0 unless Winnable
}

// Proved reports whether Moves is a shortest win.
func (p Par) Proved() bool { return p.Verdict == Winnable && len(p.Moves) == p.AtLeast }

// Shortest decides a position and, if it can be won, looks for the win with the fewest moves. A move is a card or a run
// moved, or a draw. The limits hold for the verdict and the proof together, and its errors are those of Solve.
//
// If watch is not nil, it is called as soon as the position is known to be winnable, and then as the best win and the
// bound close in.
func (s *Solver) Shortest(ctx context.Context, p engine.Position, r engine.Rules, watch func(Par)) (Par, error) {
	began := time.Now()
	result, err := s.Solve(ctx, p, r)
	par := Par{Result: result}
	if err != nil || par.Verdict != Winnable {
		return par, err
	}
	update := func(now shortest.Best) {
		par.Moves, par.AtLeast, par.Nodes, par.Elapsed = now.Win, now.AtLeast, s.meter.Nodes(), time.Since(began)
		if watch != nil {
			watch(par)
		}
	}
	update(shortest.Best{Win: par.Moves, AtLeast: engine.DeckSize - p.CardsUp()})

	s.cores.Take(1)
	defer s.cores.Give(1)
	if err := s.proveShortest(ctx, began, p, r, par.Moves, update); err != nil {
		return Par{}, fmt.Errorf("%w: in the search for the shortest win: %w", ErrFault, err)
	}
	if par.AtLeast > len(par.Moves) {
		return Par{}, fmt.Errorf("%w: a win of %d moves beats the bound of %d", ErrFault, len(par.Moves), par.AtLeast)
	}
	if !par.Proved() {
		par.Reason = reasons[s.meter.Reached()]
	}
	return par, nil
}

// proveShortest starts from the same short win that analysis.Shorten gives, which only time can cut short.
func (s *Solver) proveShortest(
	ctx context.Context, began time.Time, p engine.Position, r engine.Rules, win []engine.Move, update func(shortest.Best),
) error {
	if s.options.Timeout > 0 {
		var release context.CancelFunc
		ctx, release = context.WithDeadline(ctx, began.Add(s.options.Timeout))
		defer release()
	}
	win, err := shortest.Shorten(ctx, p, r, win)
	if err == nil {
		_, err = shortest.Prove(p, r, win, shortest.Resources{Meter: &s.meter, Cores: s.cores, Memory: s.memory}, update)
	}
	return err
}
