package report

import (
	"klondike/bench/batch"
	"klondike/bench/stats"
	"klondike/engine"
	"klondike/solver"
)

// A Summary sums up the deals of a batch, or of some merged runs.
type Summary struct {
	Rules     engine.Rules // that were asked for
	Numbering string       // empty if the deals came from a list of deals
	Measure   batch.Measure

	stats.Tally                // of the verdicts
	Nodes, Micros stats.Spread // that a deal took
	Values        stats.Values // of the measure
	Wins          stats.Tally  // the player's games if the measure is played, and otherwise the verdicts again
	FaceUpUnasked int64        // listed deals that were played face up, though Rules says closed

	// Only Read fills these in.
	Trail   []stats.Tally // the Wins as they grew, each time that the deals had grown by 1%
	Repeats int64         // results that were set aside because their deal was already counted
	Missing Missing
}

// Add counts a deal.
func (s *Summary) Add(r *batch.Record) {
	s.Tally.Add(r.Verdict)
	s.Wins.Add(s.outcome(r))
	s.Nodes.Add(r.Nodes)
	s.Micros.Add(r.Elapsed.Microseconds())
	if r.Value != nil {
		s.Values.Add(bounded(r.Value))
	} else if s.Measure.Name != "" && r.Verdict == solver.Unknown {
		s.Values.Undecided++
	}
	if r.Position != nil && r.Position.FaceUpUnasked(s.Rules) {
		s.FaceUpUnasked++
	}
}

// outcome is how a deal counts in Wins. A player's game that a limit cut short is unknown.
func (s *Summary) outcome(r *batch.Record) solver.Verdict {
	switch {
	case !s.Measure.IsPlayed:
		return r.Verdict
	case r.Value == nil || !r.Exact():
		return solver.Unknown
	case r.Value.Best == engine.DeckSize:
		return solver.Winnable
	}
	return solver.Unwinnable
}

// Winner says whose wins are in Wins.
func (s *Summary) Winner() string {
	if s.Measure.IsPlayed {
		return "Player"
	}
	return "Solver"
}

func bounded(v *batch.Value) stats.Bounded { return stats.Bounded{Best: v.Best, Bound: v.Bound} }

// PlayedRules is the rules that the deals were played under. If only some were face up unasked, it is those of the rest.
func (s *Summary) PlayedRules() engine.Rules {
	rules := s.Rules
	rules.FaceUp = rules.FaceUp || s.FaceUpUnasked > 0 && s.FaceUpUnasked == s.Deals()
	return rules
}
