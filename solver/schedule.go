package solver

import (
	"math"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

const endless = math.MaxInt64 / 2

// A stage can be run for a while, and then again from where it stopped.
type stage interface {
	Run(m *budget.Meter, nodes int64) packed.Outcome
	AppendLine([]packed.Step) []packed.Step
}

// decide is the only place where the stages are combined. After a win, s.line holds it.
func (s *Solver) decide() (packed.Outcome, Stage) {
	switch s.options.Method {
	case SearchOnly:
		s.search.Start(&s.deal)
		defer s.search.Release()
		return s.run(s.search, endless), StageSearch
	case ProverOnly:
		s.prover.Start(&s.deal)
		return s.run(s.prover, endless), StageProver
	default:
		return s.auto()
	}
}

func (s *Solver) auto() (packed.Outcome, Stage) {
	if s.deal.Hopeless() {
		return packed.Lost, StageClosure
	}
	s.probes.Start(&s.deal)
	if outcome := s.run(&s.probes, 2048); s.over(outcome) {
		return outcome, StageProbes
	}
	s.prover.Start(&s.deal)
	s.search.Start(&s.deal)
	defer s.search.Release()
	for nodes := int64(1 << 14); ; nodes *= 2 {
		if outcome := s.run(s.prover, nodes); s.over(outcome) {
			return outcome, StageProver
		}
		if outcome := s.run(&s.probes, nodes/4); s.over(outcome) {
			return outcome, StageProbes
		}
		if outcome := s.run(s.search, nodes); s.over(outcome) {
			return outcome, StageSearch
		}
	}
}

func (s *Solver) run(st stage, nodes int64) packed.Outcome {
	outcome := st.Run(&s.meter, nodes)
	if outcome == packed.Won {
		s.line = st.AppendLine(s.line[:0])
	}
	return outcome
}

func (s *Solver) over(outcome packed.Outcome) bool {
	return outcome != packed.Undecided || s.meter.Reached() != budget.None
}
