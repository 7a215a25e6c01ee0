package batch

import (
	"context"
	"fmt"
	"sync"

	"klondike/engine"
	"klondike/solver"
)

// A winFinder finds the moves of wins that a run file holds only as verdicts. This attempt's method and limits may be
// too weak for them, so it has a solver in reserve that is held only by the memory. That one may use all of the memory,
// and so runs alone.
type winFinder struct {
	memory  sync.RWMutex // the workers' solvers share it, and the reserve takes it whole
	reserve *solver.Solver
}

func newWinFinder(o solver.Options) *winFinder {
	return &winFinder{reserve: solver.New(solver.Options{Workers: o.Workers, Memory: o.Memory})}
}

// solve is a worker's Solve, which waits while the reserve is running.
func (w *winFinder) solve(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (solver.Result, error) {
	w.memory.RLock()
	defer w.memory.RUnlock()
	return s.Solve(ctx, p, r)
}

// solveAgain solves a position that is stored as winnable. The result is Unknown only for want of memory, or if the
// context has ended.
func (w *winFinder) solveAgain(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (solver.Result, error) {
	result, err := w.solve(ctx, s, p, r)
	if err == nil && result.Verdict == solver.Unknown {
		w.memory.Lock()
		defer w.memory.Unlock()
		result, err = w.reserve.Solve(ctx, p, r)
	}
	if result.Verdict == solver.Unwinnable {
		err = fmt.Errorf("%w, or in the run file: the deal is stored as winnable, and is now found unwinnable", solver.ErrFault)
	}
	return result, err
}
