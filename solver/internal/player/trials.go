package player

import (
	"context"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/probe"
	"klondike/solver/internal/search"
)

// trials try plans on a layout. They spend only a few nodes, so a layout that is hard to win counts as lost. That is no
// verdict, and it costs little: a player who cannot see the cards seldom finds such a win either.
type trials struct {
	deal   packed.Deal
	prober probe.Prober
	search *search.Complete // made when first needed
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
// It looks for a win after one plan at a time, each with fewer nodes than the last, until one wins.
// The others then retrace that win, and most get through at once. That is quicker than looking afresh, and it keeps the
// luck of the search from passing for a difference between the plans.
func (t *trials) run(layout *engine.Position, r engine.Rules, candidates []*Candidate, e *Effort) {
	r.WorryBack = r.WorryBack && r.Passes == 0 // the search is far quicker without, and the player seldom uses it
	_ = t.deal.Load(layout, r)                 // it is no larger than the view, which loaded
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
	t.win = append(t.win[:0], c.steps...)
	if t.prober.Run(&t.meter, 1) == packed.Won {
		t.win = t.prober.AppendLine(t.win)
		return true
	}
	return t.winsOnward(nodes, &t.win)
}

func (t *trials) winsByRetracing(c *Candidate, nodes int64) bool {
	t.start(c)
	return t.prober.Retrace(t.win, c.events) || t.winsOnward(nodes, nil)
}

// winsOnward goes on from a probe that has stuck, unless not even the relaxed game can be won. It appends the win to the
// line, if there is one.
//
// Repairs know nothing of what a turn-over costs, and with one left they find under half of the wins. So the fewer are left,
// the fewer nodes they get, and the search has the rest of the time.
func (t *trials) winsOnward(nodes int64, line *[]packed.Step) bool {
	if t.deal.Hopeless(&t.end) {
		return false
	}
	if !t.deal.Talon.Limited {
		return t.wins(&t.prober, nodes, line)
	}
	const plenty, probeNodesPerSearchNode = 8, 4
	if t.wins(&t.prober, nodes*int64(min(t.end.TurnOversLeft(), plenty))/plenty, line) {
		return true
	}
	if t.search == nil {
		t.search = search.NewComplete(budget.NewPool(0), budget.NewPool(0)) // its first table has room for these few nodes
	}
	t.search.StartAt(&t.deal, &t.end)
	defer t.search.Release()
	return t.wins(t.search, nodes/probeNodesPerSearchNode, line)
}

func (t *trials) wins(s budget.Stage, nodes int64, line *[]packed.Step) bool {
	won := s.Run(&t.meter, nodes) == packed.Won
	if won && line != nil {
		*line = s.AppendLine(*line)
	}
	return won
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
