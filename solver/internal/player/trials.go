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

// prepare works out what trials need to know of each option.
func (p *Player) prepare(options []*Option) {
	start := &p.lister.Deal.Start
	for _, o := range options {
		o.steps = p.lister.Steps(o.plan)
		o.ahead = packed.Events{Out: o.plan.End.Out() &^ start.Out(), Up: o.plan.End.Up &^ start.Up}
	}
}

// run adds a layout to each option's wins.
//
// Once one plan has won, the others retrace its win, and most of them get through at once. That is quicker than
// probing afresh, and it keeps the luck of the probes from passing for a difference between the plans.
func (t *trials) run(layout *engine.Position, r engine.Rules, options []*Option, e *Effort) {
	_ = t.deal.Load(layout, r) // it is no larger than the view, which loaded
	t.meter.Start(context.Background(), 0, 0)
	first := 0
	for first < len(options) && !t.winsAfresh(options[first], e.Nodes/int64(1+first)) {
		first++
	}
	for i, o := range options {
		o.Wins = append(o.Wins, i == first || first < len(options) && t.winsLikewise(o, e.Repairs))
	}
}

func (t *trials) winsAfresh(o *Option, nodes int64) bool {
	t.start(o)
	if t.prober.Run(&t.meter, 1) != packed.Won && !t.winsByRepair(nodes) {
		return false
	}
	t.win = t.prober.AppendLine(append(t.win[:0], o.steps...))
	return true
}

func (t *trials) winsLikewise(o *Option, nodes int64) bool {
	t.start(o)
	return t.prober.Retrace(t.win, o.ahead) || t.winsByRepair(nodes)
}

func (t *trials) winsByRepair(nodes int64) bool {
	return !t.deal.Hopeless(&t.end) && t.prober.Run(&t.meter, nodes) == packed.Won
}

func (t *trials) start(o *Option) {
	t.end = t.deal.Start
	for _, step := range o.steps {
		t.deal.Play(&t.end, step)
	}
	if o.plan.DrawTo != 0 {
		t.deal.Talon.DrawPast(&t.end, o.plan.DrawTo)
	}
	t.prober.StartAt(&t.deal, &t.end)
}
