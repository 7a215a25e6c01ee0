package solver

import (
	"context"
	"fmt"
	"time"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// An Effort is how many more nodes a proof may take, once the answer itself is known. The Solver's limits hold as well.
type Effort int64

// The usual efforts.
const (
	Briefly    Effort = 400_000 // about a tenth of a second
	UntilFound Effort = endless
)

// SolveAndProve is Solve, but a loss comes with a Proof that package proof has checked. That costs little if the prover found
// the loss. If another stage did, the prover must now find it too, and if the effort or a limit runs out first, the loss has no
// Proof. Reason then names the limit, if it was one. A proof that does not hold is ErrFault.
func (s *Solver) SolveAndProve(ctx context.Context, p engine.Position, r engine.Rules, effort Effort) (Result, error) {
	began := time.Now()
	s.keepsProofs = true
	defer s.dropProofs()
	result, err := s.Solve(ctx, p, r)
	if err != nil || result.Verdict != Unwinnable {
		return result, err
	}
	err = s.proveAtMost(ctx, &result, &p, r, engine.DeckSize-1, effort)
	result.Elapsed = time.Since(began)
	return result, err
}

// ScoreAndProve is Score with a Proof too, that no line gets more than AtMost cards up, if that is under 52.
func (s *Solver) ScoreAndProve(ctx context.Context, p engine.Position, r engine.Rules, effort Effort) (Score, error) {
	began := time.Now()
	s.keepsProofs = true
	defer s.dropProofs()
	score, err := s.Score(ctx, p, r)
	if err != nil || score.AtMost == engine.DeckSize {
		return score, err
	}
	err = s.proveAtMost(ctx, &score.Result, &p, r, score.AtMost, effort)
	score.Elapsed = time.Since(began)
	return score, err
}

func (s *Solver) dropProofs() { s.keepsProofs, s.proof = false, nil }

// keepProof takes the proof from a prover that has just found a loss, unless that was only a loss without worry-back.
func (s *Solver) keepProof() {
	if s.keepsProofs && s.deal.Rules.WorryBack == s.worryBack {
		s.proof = s.prover.Proof()
	}
}

// proveAtMost puts a checked proof in the result, if it can.
func (s *Solver) proveAtMost(
	ctx context.Context, result *Result, p *engine.Position, r engine.Rules, cards int, effort Effort,
) error {
	if s.proof == nil || s.proof.AtMost != cards {
		s.cores.Take(1)
		defer s.cores.Give(1)
		s.proof, s.deal.Goal = nil, packed.Goal(cards+1)
		if s.proveAlone(effort) == packed.Won {
			return fmt.Errorf("%w: its %v found that at most %d cards go up, but its prover gets more", ErrFault, result.Stage, cards)
		}
		result.Nodes = s.meter.Nodes()
	}
	if s.proof == nil {
		result.Reason = reasons[s.meter.Reached()]
		return nil
	}
	// A proof that has been found is quick to check, so the check does not stop for a deadline.
	if err := proof.NewGame(p, r, cards).Check(context.WithoutCancel(ctx), s.proof.Lines); err != nil {
		return fmt.Errorf("%w: %w", ErrFault, err)
	}
	result.Proof = s.proof
	return nil
}

// proveAlone runs the prover by itself. A proof without the limit on passes holds under it too, and is far shorter, so it
// looks for that first.
func (s *Solver) proveAlone(effort Effort) packed.Outcome {
	last := s.meter.Nodes() + int64(effort)
	run := func() packed.Outcome {
		s.prover.Start(&s.deal, true)
		defer s.prover.Release()
		outcome := packed.Undecided
		for outcome == packed.Undecided && s.meter.Nodes() < last && s.meter.Reached() == budget.None {
			outcome = s.prover.Run(&s.meter, last-s.meter.Nodes())
		}
		if outcome == packed.Lost {
			s.keepProof()
		}
		return outcome
	}
	if passes := s.deal.Rules.Passes; s.deal.Talon.Limited {
		s.deal.SetPasses(0)
		outcome := run()
		s.deal.SetPasses(passes)
		if outcome == packed.Lost {
			return outcome
		}
	}
	return run()
}
