package search

import (
	"math/rand/v2"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/policy"
	"klondike/solver/internal/table"
)

const (
	probeNodes = 96 // a win takes about 40 steps; longer probes gained less than more of them
	probeSlots = 256
)

// A Prober runs short searches: the first with the policy as it is, and each later one with a bias of its own. One
// that runs out of steps before it runs out of nodes was a complete search. Start makes it ready.
type Prober struct {
	deal   *packed.Deal
	walker walker
	policy policy.Policy
	seen   *table.Table
	rng    rand.PCG
	begun  bool
}

// Start begins on a deal. The probes that follow are the same every time.
func (p *Prober) Start(d *packed.Deal) {
	p.deal, p.begun = d, false
	p.policy.Load(d, policy.For(d))
	p.rng.Seed(1, 1)
}

// Run makes more probes, of about so many nodes in all.
func (p *Prober) Run(m *budget.Meter, nodes int64) packed.Outcome {
	for ; nodes > 0 && m.Reached() == budget.None; nodes -= probeNodes {
		if p.begun {
			p.policy.Bias(&p.rng)
		}
		p.begun = true
		if outcome := p.probe(m); outcome != packed.Undecided {
			return outcome
		}
	}
	return packed.Undecided
}

// Follow makes the later probes try last whatever goes against the guide.
func (p *Prober) Follow(a *packed.Guide) { p.policy.Guide = a }

// Sample makes one biased probe with other weights, for fitting them.
func (p *Prober) Sample(d *packed.Deal, w *policy.Weights, m *budget.Meter) packed.Outcome {
	p.deal = d
	p.policy.Load(d, w)
	p.policy.Bias(&p.rng)
	return p.probe(m)
}

func (p *Prober) probe(m *budget.Meter) packed.Outcome {
	if p.seen == nil {
		p.seen = table.New(probeSlots)
	}
	p.seen.Clear()
	if p.walker.start(p.deal, &p.policy, p.seen) == packed.Won {
		return packed.Won
	}
	outcome, nodes := p.walker.walk(p.seen, m.Allow(probeNodes))
	m.Spend(nodes)
	return outcome
}

// AppendLine appends the steps of the win that Run found.
func (p *Prober) AppendLine(line []packed.Step) []packed.Step { return p.walker.appendLine(line) }
