package solver

import (
	"math"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/prover"
)

const endless = math.MaxInt64 / 2

// decide is the only place where the stages are combined. Each win goes into s.line, and raises the goal. So Won means
// that the ceiling was reached, and Lost that the goal, as it now is, cannot be.
func (s *Solver) decide() (packed.Outcome, Stage) {
	switch s.options.Method {
	case SearchOnly:
		s.search.Start(&s.deal)
		defer s.search.Release()
		return s.run(s.search, endless), StageSearch
	case ProverOnly:
		return s.strictFirst(s.prove)
	}
	if s.deal.Talon.Limited && !isTight(&s.deal) && s.deal.Uses(packed.CutUnlimited) {
		if outcome, stage := s.withoutLimit(); outcome == packed.Undecided || s.ceiling < s.deal.Goal {
			return outcome, stage
		}
	}
	return s.strictFirst(s.auto)
}

// withoutLimit plays with unlimited passes (CutUnlimited). Each pass that is left multiplies the states, yet with more than a
// few the limit seldom decides the game. Any line under the limit is a line without it, so a loss here lowers the ceiling
// there. A win here counts for nothing.
func (s *Solver) withoutLimit() (packed.Outcome, Stage) {
	passes, goal, line := s.deal.Rules.Passes, s.deal.Goal, s.line
	s.deal.SetPasses(0)
	s.line = nil
	outcome, stage := s.strictFirst(s.auto)
	if outcome == packed.Lost {
		s.ceiling = s.deal.Goal - 1
	}
	s.deal.SetPasses(passes)
	s.deal.Goal, s.line = goal, line
	return outcome, stage
}

// strictFirst plays without worry-back before it plays with it (CutStrict). That game is cheaper, a win in it is a win in
// both, and it has all but one in 200 of the wins.
func (s *Solver) strictFirst(play func() (packed.Outcome, Stage)) (packed.Outcome, Stage) {
	if rules := &s.deal.Rules; rules.WorryBack && s.deal.Uses(packed.CutStrict) {
		rules.WorryBack = false
		outcome, stage := play()
		rules.WorryBack = true
		if outcome != packed.Lost {
			return outcome, stage
		}
	}
	return play()
}

func (s *Solver) prove() (packed.Outcome, Stage) {
	s.prover.Start(&s.deal, s.keepsProofs)
	defer s.prover.Release()
	return s.runProver(endless), StageProver
}

// auto begins with what is cheap, and seven deals in ten end there.
func (s *Solver) auto() (packed.Outcome, Stage) {
	nodes := turnsOf(&s.deal)
	s.probes.Start(&s.deal)
	if outcome := s.run(&s.probes, nodes.opening); s.over(outcome) {
		return outcome, StageProbes
	}
	if s.deal.Hopeless(&s.deal.Start) {
		return packed.Lost, StageClosure
	}
	return s.runRounds(nodes)
}

// runRounds runs the stages by turns until one decides. The prover refutes most lost deals in its first turn. In the
// others it finds a way round the jams in the columns, and probes that follow that need only cope with the talon.
// The prover's turns grow and the probes' do not, since a deal that has lasted is seldom won by luck.
func (s *Solver) runRounds(nodes turns) (packed.Outcome, Stage) {
	s.prover.Start(&s.deal, s.keepsProofs)
	defer s.prover.Release()
	s.search.Start(&s.deal)
	defer s.search.Release()
	for turn := int64(0); ; turn = max(turn+turn/8, prover.NodesPerConflict) {
		before := s.meter.Nodes()
		if outcome := s.runProver(turn); s.over(outcome) {
			return outcome, StageProver
		}
		searchTurn := max(int64(nodes.search*float64(s.meter.Nodes()-before)), nodes.restart)
		guide := s.prover.Guide()
		s.probes.Follow(guide)
		if outcome := s.run(&s.probes, nodes.guided); s.over(outcome) {
			return outcome, StageProbes
		}
		if nodes.restart > 0 && s.deal.Uses(packed.CutRestart) {
			s.search.Follow(guide)
		}
		if outcome := s.run(s.search, searchTurn); s.over(outcome) {
			return outcome, StageSearch
		}
	}
}

func (s *Solver) runProver(nodes int64) packed.Outcome {
	outcome := s.run(s.prover, nodes)
	if outcome == packed.Lost {
		s.keepProof()
	}
	return outcome
}

func (s *Solver) run(st budget.Stage, nodes int64) packed.Outcome {
	for {
		if outcome := st.Run(&s.meter, nodes); outcome != packed.Won {
			return outcome
		}
		s.line = st.AppendLine(s.line[:0])
		if s.deal.Goal == s.ceiling || !s.raiseGoal() {
			return packed.Won
		}
	}
}

// raiseGoal asks for one card more than s.line gets, and reports whether that might be had.
func (s *Solver) raiseGoal() bool {
	s.deal.Goal = s.deal.ScoreOf(s.line) + 1
	return s.deal.Goal <= s.ceiling
}

func (s *Solver) over(outcome packed.Outcome) bool {
	return outcome != packed.Undecided || s.meter.Reached() != budget.None
}
