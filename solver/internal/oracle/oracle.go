// Package oracle finds out, in some tens of microseconds, whether a state of a deal is lost. The closure misses most lost states.
// An Oracle misses few, and it too is never wrong about one.
package oracle

import (
	"context"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/probe"
	"klondike/solver/internal/prover"
	"klondike/solver/internal/search"
)

// How many nodes a question gets. They are too few for the prover or the search to need a loan of memory.
const (
	openingProbes = 100
	guidedProbes  = 200
	searchNodes   = 1500
	allNodes      = 13_000
)

// An Oracle reuses its memory from one question to the next. It is for one goroutine at a time.
type Oracle struct {
	rest   packed.Deal // from the state on, with no limit on passes
	meter  budget.Meter
	probes probe.Prober
	prover *prover.Prover
	search *search.Complete
	win    []packed.Step // the last that was found, which often fits the next state too
}

// New makes an Oracle.
func New() *Oracle {
	return &Oracle{prover: prover.New(budget.NewPool(0)), search: search.NewComplete(budget.NewPool(0), budget.NewPool(0))}
}

// Forget makes the next answer independent of all before it.
func (o *Oracle) Forget() { o.win = o.win[:0] }

// IsLost reports whether it has proved that a state cannot meet the deal's goal.
//
// With few passes left it searches. Otherwise it asks with no limit, which is far quicker: any line under the limit is a line
// without it, so a loss there is a loss here.
func (o *Oracle) IsLost(d *packed.Deal, s *packed.State) bool {
	o.meter.Start(context.Background(), 0, allNodes)
	if d.Talon.Limited && s.TurnOversLeft() < 3 {
		o.search.StartAt(d, s)
		defer o.search.Release()
		return o.search.Run(&o.meter, searchNodes) == packed.Lost
	}
	o.rest.LoadRest(d, s)
	o.probes.Start(&o.rest)
	if len(o.win) > 0 && o.probes.Imitate(o.win) || o.run(&o.probes, openingProbes) == packed.Won {
		return false
	}
	return o.rest.Hopeless(&o.rest.Start) || o.prove() == packed.Lost
}

// prove runs the prover, and probes that follow it, by turns.
func (o *Oracle) prove() (outcome packed.Outcome) {
	o.prover.Start(&o.rest, false)
	defer o.prover.Release()
	for turn := int64(0); outcome == packed.Undecided && o.meter.Reached() == budget.None; turn += prover.NodesPerConflict {
		outcome = o.run(o.prover, turn)
		if outcome == packed.Undecided {
			o.probes.Follow(o.prover.Guide())
			outcome = o.run(&o.probes, guidedProbes)
		}
	}
	return outcome
}

func (o *Oracle) run(s budget.Stage, nodes int64) packed.Outcome {
	outcome := s.Run(&o.meter, nodes)
	if outcome == packed.Won {
		o.win = s.AppendLine(o.win[:0])
	}
	return outcome
}
