// Package solver decides whether a Klondike position can be won by a player who knows where every card is.
package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/probe"
	"klondike/solver/internal/prover"
	"klondike/solver/internal/search"
)

// A Solver owns the memory that solving reuses from one position to the next. It is for one goroutine at a time;
// Fork makes one for another.
type Solver struct {
	options       Options
	cores, memory *budget.Pool

	meter  budget.Meter
	deal   packed.Deal
	probes probe.Prober
	prover *prover.Prover
	search *search.Complete

	line    []packed.Step
	ceiling packed.Goal // no line can meet a higher goal

	worryBack   bool // as it was asked for, whatever game is being tried
	keepsProofs bool
	proof       *proof.Proof // the latest that holds for the game
}

// New makes a Solver.
func New(o Options) *Solver {
	cores := cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0))
	memory := cmp.Or(max(o.Memory, 0), DefaultMemory)
	pool := budget.NewPool(memory)
	if o.Loan.From != nil {
		pool = budget.NewBorrowingPool(memory, max(o.Loan.Most, 0), o.Loan.From)
	}
	return newSolver(o, budget.NewPool(int64(cores)), pool)
}

// Fork makes a Solver for another goroutine, which shares this one's Workers and Memory. While one of the family is
// not solving, its core joins in on any deal that drags.
func (s *Solver) Fork() *Solver { return newSolver(s.options, s.cores, s.memory) }

// Alone makes a Solver that shares this one's Memory, and searches on one core that it shares with none. The lines that
// it finds are therefore the same every time.
func (s *Solver) Alone() *Solver { return newSolver(s.options, budget.NewPool(1), s.memory) }

func newSolver(o Options, cores, memory *budget.Pool) *Solver {
	return &Solver{
		options: o, cores: cores, memory: memory,
		prover: prover.New(memory), search: search.NewComplete(cores, memory),
	}
}

// ErrFault is wrapped by the error of an answer that failed its own check, such as a win that does not replay. It means
// that the solver has a bug, so it must always reach the user.
var ErrFault = errors.New("a fault in the solver")

// Solve decides a position. A limit, or the end of the context, gives Unknown and no error. The error is ErrFault, or
// else for rules or a position that are not valid, or a position too large to pack, which no game from a deal can reach.
func (s *Solver) Solve(ctx context.Context, p engine.Position, r engine.Rules) (Result, error) {
	began := time.Now()
	if err := s.load(&p, r); err != nil {
		return Result{}, err
	}
	s.cores.Take(1)
	defer s.cores.Give(1)
	s.meter.Start(ctx, s.options.Timeout, s.options.MaxNodes)

	s.ceiling = packed.EveryCard
	outcome, stage := s.decide()
	result := Result{Stage: stage, Nodes: s.meter.Nodes()}
	switch outcome {
	case packed.Won:
		moves, err := s.deal.Expand(s.line)
		if err != nil {
			return Result{}, fmt.Errorf("%w: the win from its %v does not replay: %w", ErrFault, stage, err)
		}
		result.Verdict, result.Moves = Winnable, moves
	case packed.Lost:
		result.Verdict = Unwinnable
	case packed.Undecided:
		result.Reason = reasons[s.meter.Reached()]
	}
	result.Elapsed = time.Since(began)
	return result, nil
}

func (s *Solver) load(p *engine.Position, r engine.Rules) error {
	if err := r.Validate(); err != nil {
		return err
	}
	if err := p.Validate(); err != nil {
		return err
	}
	s.worryBack = r.WorryBack
	return s.deal.Load(p, r)
}
