package solver

import (
	"context"
	"fmt"
	"time"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/shortest"
)

// A Score is a verdict with what is known of the most cards that can be on the foundations at one time. Reason names
// the limit, if any, that stopped the proof.
type Score struct {
	Result
	Cards  int           // on the foundations after Line; 52 if Winnable
	Line   []engine.Move // the win, or else a short line that was replayed under the plain rules
	AtMost int           // no line gets more cards up
}

// Proved reports whether Cards is the best score.
func (s Score) Proved() bool { return s.Cards == s.AtMost }

// Score decides a position and, unless it can be won, looks for the line that gets the most cards up. The limits hold
// for the verdict and the proof together, and its errors are those of Solve.
func (s *Solver) Score(ctx context.Context, p engine.Position, r engine.Rules) (Score, error) {
	began := time.Now()
	result, err := s.Solve(ctx, p, r)
	if err != nil {
		return Score{}, err
	}
	score := Score{result, engine.DeckSize, result.Moves, engine.DeckSize}
	if result.Verdict == Winnable {
		return score, nil
	}

	s.cores.Take(1)
	defer s.cores.Give(1)
	s.maximise(ctx, result.Verdict)
	score.Cards, score.AtMost = int(s.deal.ScoreOf(s.line)), int(s.ceiling)
	score.Line, err = shortest.Trim(p, r, s.line)
	if err != nil {
		return Score{}, fmt.Errorf("%w: the line that scores %d does not replay: %w", ErrFault, score.Cards, err)
	}
	if score.Cards > score.AtMost {
		return Score{}, fmt.Errorf("%w: a score of %d beats the bound of %d", ErrFault, score.Cards, score.AtMost)
	}
	score.Nodes, score.Elapsed, score.Reason = s.meter.Nodes(), time.Since(began), reasons[s.meter.Reached()]
	switch {
	case score.Cards == engine.DeckSize: // a limit hid this win from Solve
		score.Verdict, score.Stage, score.Moves = Winnable, StageProbes, score.Line
	case score.AtMost < engine.DeckSize && result.Verdict == Unknown:
		score.Verdict, score.Stage = Unwinnable, StageClosure
	}
	if score.Proved() {
		score.Reason = ""
	}
	return score, nil
}

// maximise leaves the best line in s.line, and the least bound that it has proved in s.ceiling. The stages are those of
// a verdict, with a goal that is raised each time that one of them meets it.
func (s *Solver) maximise(ctx context.Context, verdict Verdict) {
	s.ceiling = s.deal.Ceiling()
	if verdict == Unwinnable {
		s.ceiling = min(s.ceiling, packed.EveryCard-1)
	}
	s.line = s.line[:0]
	if !s.raiseGoal() {
		return
	}
	if outcome, _ := s.decide(); outcome == packed.Lost {
		s.ceiling = s.deal.Goal - 1
	} else if outcome == packed.Undecided {
		s.lastProbes(ctx)
	}
}

// lastProbes makes a few probes beyond the limits, which may have run out before any line was tried.
func (s *Solver) lastProbes(ctx context.Context) {
	const nodes = 1000
	var extra budget.Meter
	extra.Start(context.WithoutCancel(ctx), 0, nodes)
	for s.probes.Start(&s.deal); s.probes.Run(&extra, nodes) == packed.Won; {
		s.line = s.probes.AppendLine(s.line[:0])
		if !s.raiseGoal() {
			return
		}
	}
}
