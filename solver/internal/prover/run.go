package prover

import (
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// New makes a prover.
func New(*budget.Pool) *Prover { return &Prover{} }

// Start begins on a deal.
func (p *Prover) Start(d *packed.Deal) {
	p.d, p.wb, p.line, p.gaveUp = d, d.Rules.WorryBack, p.line[:0], false
	p.start = d.Talon.InReach(&d.Start)
	p.act, p.bump = [3][64]float32{}, 1
	p.o.Reset()
	p.first = game{heads: d.Start.Heads, out: d.Start.Out(), up: d.Start.Up, shown: d.Start.Showing(), tops: d.Talon.ThisPass(&d.Start)}
	p.first.reach = d.Talon.CardsAt(p.start)
	p.first.freeTake = ^packed.Places(0)
}

// Run tries more orders.
func (p *Prover) Run(m *budget.Meter, nodes int64) packed.Outcome {
	for ; nodes > 0 && !p.gaveUp && m.Allow(1) > 0; nodes -= 100 {
		if !p.o.Propose() {
			return packed.Lost
		}
		m.Spend(100)
		g := p.first
		switch {
		case !p.play(&g):
			b := p.shrink(&g)
			p.explain(&g, b)
			p.o.Require(p.clause)
		case p.first.freeTake != 0:
			p.first.freeTake = 0
		case !p.wb:
			p.line = append(p.line, p.Line[:g.steps]...)
			return packed.Won
		case p.realise(p.d.Start, p.Line[:g.steps], map[packed.Key]bool{}):
			return packed.Won
		default:
			p.gaveUp = true
		}
	}
	return packed.Undecided
}

func (p *Prover) realise(s packed.State, plan []packed.Step, seen map[packed.Key]bool) bool {
	p.d.Settle(&s, &p.line)
	if s.Won() {
		return true
	}
	if seen[s.Key()] {
		return false
	}
	seen[s.Key()] = true
	for s.Out().Has(plan[0].Card()) {
		plan = plan[1:]
	}
	steps, length := p.d.Steps(&s), len(p.line)
	try := func(cards packed.Set, step func(packed.Card) packed.Step) bool {
		for c := range cards.All {
			next := s
			p.d.Play(&next, step(c))
			if p.line = append(p.line[:length], step(c)); p.realise(next, plan, seen) {
				return true
			}
		}
		return false
	}
	due := plan[0].Card().Set()
	return try(steps.Lay&due, packed.Lay) || try(steps.Raise&due, packed.Raise) ||
		try(steps.Raise&s.Loose, packed.Raise) || try(steps.Lay&s.Up, packed.Lay)
}

// AppendLine appends the steps of the win that Run found.
func (p *Prover) AppendLine(line []packed.Step) []packed.Step { return append(line, p.line...) }
