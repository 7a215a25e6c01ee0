package search

import (
	"math/rand/v2"

	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/table"
)

const probeNodes = 128

// A Prober runs short searches, each with its own taste in steps. Start makes it ready.
type Prober struct {
	deal   *packed.Deal
	walker walker
	policy policy
	seen   *table.Table
	rng    rand.PCG
	probes int
}

// Start begins on a deal. The probes that follow are the same every time.
func (p *Prober) Start(d *packed.Deal) {
	if p.seen == nil {
		p.seen = table.New(4 * probeNodes)
	}
	p.deal, p.probes = d, 0
	p.rng.Seed(1, 1)
}

// Run makes more probes, of about so many nodes in all. One that runs out of steps before it runs out of nodes was a complete search.
func (p *Prober) Run(m *budget.Meter, nodes int64) packed.Outcome {
	for range nodes / probeNodes {
		allowed := m.Allow(probeNodes)
		if allowed == 0 {
			break
		}
		if p.probes++; p.probes == 1 {
			p.policy.plain()
		} else {
			p.policy.shuffle(&p.rng)
		}
		p.seen.Clear()
		if p.walker.start(p.deal, &p.policy, p.seen) == packed.Won {
			return packed.Won
		}
		outcome, nodes := p.walker.walk(p.seen, allowed)
		if m.Spend(nodes); outcome != packed.Undecided {
			return outcome
		}
	}
	return packed.Undecided
}

// AppendLine appends the steps of the win that Run found.
func (p *Prober) AppendLine(line []packed.Step) []packed.Step { return p.walker.appendLine(line) }
