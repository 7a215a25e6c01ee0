package solver

import (
	"math"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// The schedule, in nodes.
const (
	untangling  = 1 << 14
	longestTurn = 1 << 24
	endless     = math.MaxInt64 / 2
)

// An opening is the nodes that probes get before the stages take turns.
type opening struct{ plain, advised int64 }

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
		return s.strictFirst(s.prove)
	default:
		return s.strictFirst(s.auto)
	}
}

// strictFirst plays without worry-back before it plays with it. That game is cheaper, a win in it is a win in both,
// and it has all but one in 200 of the wins.
func (s *Solver) strictFirst(play func(opening) (packed.Outcome, Stage)) (packed.Outcome, Stage) {
	hopeful := opening{plain: 96, advised: 672}
	if !s.deal.Rules.WorryBack || !s.deal.Uses(packed.CutStrict) {
		return play(hopeful)
	}
	s.deal.Rules.WorryBack = false
	outcome, stage := play(hopeful)
	s.deal.Rules.WorryBack = true
	if outcome != packed.Lost {
		return outcome, stage
	}
	return play(opening{}) // a win is unlikely now
}

func (s *Solver) prove(opening) (packed.Outcome, Stage) {
	s.prover.Start(&s.deal)
	defer s.prover.Release()
	return s.run(s.prover, endless), StageProver
}

func (s *Solver) auto(o opening) (packed.Outcome, Stage) {
	if s.deal.Hopeless(&s.deal.Start) {
		return packed.Lost, StageClosure
	}
	s.probes.Start(&s.deal)
	if outcome := s.run(&s.probes, o.plain); s.over(outcome) {
		return outcome, StageProbes
	}

	// Most lost deals are lost whatever the talon's order. In the others the prover finds a way round the knots in the
	// columns, and probes that follow it need only cope with the talon, which they are good at.
	s.prover.Start(&s.deal)
	defer s.prover.Release()
	if outcome := s.prover.Untangle(&s.meter, untangling); s.over(outcome) {
		return outcome, StageProver
	}
	s.probes.Follow(s.prover.Advice())
	if outcome := s.run(&s.probes, o.advised); s.over(outcome) {
		return outcome, StageProbes
	}
	return s.takeTurns()
}

// takeTurns runs the stages for longer and longer until one decides. The search is complete, so one will.
func (s *Solver) takeTurns() (packed.Outcome, Stage) {
	s.search.Start(&s.deal)
	defer s.search.Release()
	for t := s.firstTurns(); ; t.lengthen() {
		if outcome := s.run(s.prover, t.prover); s.over(outcome) {
			return outcome, StageProver
		}
		s.probes.Follow(s.prover.Advice())
		if outcome := s.run(&s.probes, t.probes); s.over(outcome) {
			return outcome, StageProbes
		}
		if s.prover.GaveUp() {
			t.search = max(t.search, 16*t.probes)
		}
		if outcome := s.run(s.search, t.search); s.over(outcome) {
			return outcome, StageSearch
		}
	}
}

// turns are the nodes that each stage gets at a time.
type turns struct{ prover, probes, search int64 }

// firstTurns favours the search when the talon is tight: there are fewer states then, and the clauses are weaker.
func (s *Solver) firstTurns() turns {
	switch {
	case s.deal.Talon.Limited:
		return turns{prover: 400, probes: 50, search: 3200}
	case s.deal.Rules.Draw > 3:
		return turns{prover: 400, probes: 50, search: 800}
	default:
		return turns{prover: 4000, probes: 500, search: 500}
	}
}

func (t *turns) lengthen() {
	if t.search < longestTurn {
		*t = turns{t.prover + t.prover/8, t.probes + t.probes/8, t.search + t.search/8}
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
