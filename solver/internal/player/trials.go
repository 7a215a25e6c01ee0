package player

import (
	"context"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/probe"
)

// trials try plans on a layout. They only probe, so a layout that is hard to win counts as lost. That is no verdict, and
// it costs little: a player who cannot see the cards seldom finds such a win either.
type trials struct {
	deal   packed.Deal
	prober probe.Prober
	meter  budget.Meter
	end    packed.State  // of the plan in hand
	win    []packed.Step // from the start of the layout, by some plan
}

// prepare works out what trials need to know of each candidate.
func (p *Player) prepare(candidates []*Candidate) {
	start := &p.lister.Deal.Start
	for _, c := range candidates {
		c.steps = p.lister.Steps(c.plan)
		c.events = packed.Events{Out: c.plan.End.Out() &^ start.Out(), Up: c.plan.End.Up &^ start.Up}
	}
}

// run adds a layout to each candidate's wins.
//
// It probes after one plan at a time, each with fewer nodes than the last, until one wins. The others then retrace that win,
// and most get through at once. That is quicker than probing afresh, and it keeps the luck of the probes from passing for a
// difference between the plans.
func (t *trials) run(layout *engine.Position, r engine.Rules, candidates []*Candidate, e *Effort) {
	_ = t.deal.Load(layout, r) // it is no larger than the view, which loaded
	t.meter.Start(context.Background(), 0, 0)
	first := 0
	for first < len(candidates) && !t.winsAfresh(candidates[first], e.Nodes/int64(1+first)) {
		first++
	}
	for i, c := range candidates {
		c.Wins = append(c.Wins, i == first || first < len(candidates) && t.winsByRetracing(c, e.Repairs))
	}
}

func (t *trials) winsAfresh(c *Candidate, nodes int64) bool {
	t.start(c)
	if t.prober.Run(&t.meter, 1) != packed.Won && !t.winsByRepair(nodes) {
		return false
	}
	t.win = t.prober.AppendLine(append(t.win[:0], c.steps...))
	return true
}

func (t *trials) winsByRetracing(c *Candidate, nodes int64) bool {
	t.start(c)
	return t.prober.Retrace(t.win, c.events) || t.winsByRepair(nodes)
}

// winsByRepair goes on from a probe that has stuck, unless not even the relaxed game can be won.
func (t *trials) winsByRepair(nodes int64) bool {
	return !t.deal.Hopeless(&t.end) && t.prober.Run(&t.meter, nodes) == packed.Won
}

func (t *trials) start(c *Candidate) {
	t.end = t.deal.Start
	for _, step := range c.steps {
		t.deal.Play(&t.end, step)
	}
	if c.plan.DrawTo != 0 {
		t.deal.Talon.DrawPast(&t.end, c.plan.DrawTo)
	}
	t.prober.StartAt(&t.deal, &t.end)
}
