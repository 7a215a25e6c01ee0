package solver

import (
	"math"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// The schedule, in nodes.
const (
	unjamming    = 1 << 14
	longestRound = 1 << 24
	endless      = math.MaxInt64 / 2
)

// An opening is the nodes that probes get before the rounds begin.
type opening struct{ plain, guided int64 }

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
		return s.strictFirst(s.prove, s.prove)
	default:
		return s.strictFirst(s.expectWin, s.expectLoss)
	}
}

// strictFirst plays without worry-back before it plays with it. That game is cheaper, a win in it is a win in both,
// and it has all but one in 200 of the wins.
func (s *Solver) strictFirst(first, afterLoss func() (packed.Outcome, Stage)) (packed.Outcome, Stage) {
	if !s.deal.Rules.WorryBack || !s.deal.Uses(packed.CutStrict) {
		return first()
	}
	s.deal.Rules.WorryBack = false
	outcome, stage := first()
	s.deal.Rules.WorryBack = true
	if outcome != packed.Lost {
		return outcome, stage
	}
	return afterLoss()
}

func (s *Solver) prove() (packed.Outcome, Stage) {
	s.prover.Start(&s.deal)
	defer s.prover.Release()
	return s.run(s.prover, endless), StageProver
}

func (s *Solver) expectWin() (packed.Outcome, Stage)  { return s.auto(opening{plain: 96, guided: 672}) }
func (s *Solver) expectLoss() (packed.Outcome, Stage) { return s.auto(opening{}) }

func (s *Solver) auto(o opening) (packed.Outcome, Stage) {
	if s.deal.Hopeless(&s.deal.Start) {
		return packed.Lost, StageClosure
	}
	s.probes.Start(&s.deal)
	if outcome := s.run(&s.probes, o.plain); s.over(outcome) {
		return outcome, StageProbes
	}

	// Most lost deals are lost whatever the talon's order. In the others the prover finds a way round the jams in the
	// columns, and probes that follow it need only cope with the talon, which they are good at.
	s.prover.Start(&s.deal)
	defer s.prover.Release()
	if outcome := s.prover.Unjam(&s.meter, unjamming); s.over(outcome) {
		return outcome, StageProver
	}
	s.probes.Follow(s.prover.Guide())
	if outcome := s.run(&s.probes, o.guided); s.over(outcome) {
		return outcome, StageProbes
	}
	return s.runRounds()
}

// runRounds runs the stages for longer and longer until one decides. The search is complete, so one will.
func (s *Solver) runRounds() (packed.Outcome, Stage) {
	s.search.Start(&s.deal)
	defer s.search.Release()
	for r := s.firstRound(); ; r.lengthen() {
		if outcome := s.run(s.prover, r.prover); s.over(outcome) {
			return outcome, StageProver
		}
		s.probes.Follow(s.prover.Guide())
		if outcome := s.run(&s.probes, r.probes); s.over(outcome) {
			return outcome, StageProbes
		}
		if outcome := s.run(s.search, r.search); s.over(outcome) {
			return outcome, StageSearch
		}
	}
}

// A round is the nodes that each stage gets at a time.
type round struct{ prover, probes, search int64 }

// firstRound favours the search when the talon is tight: there are fewer states then, and the clauses are weaker.
func (s *Solver) firstRound() round {
	switch {
	case s.deal.Talon.Limited:
		return round{prover: 400, probes: 50, search: 3200}
	case s.deal.Rules.Draw > 3:
		return round{prover: 400, probes: 50, search: 800}
	default:
		return round{prover: 4000, probes: 500, search: 500}
	}
}

func (r *round) lengthen() {
	if r.search < longestRound {
		*r = round{r.prover + r.prover/8, r.probes + r.probes/8, r.search + r.search/8}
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
