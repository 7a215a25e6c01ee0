// Package probe looks for a quick win by playing greedily, and mending the line where it sticks.
//
// A probe plays to the end with no table and no backing up. If it loses, the prober guesses which step was to blame,
// goes back to just before it, and plays on with that step made to wait. Most wins hinge on not making a few tempting
// steps too soon, and a handful of such repairs finds them. A probe can find a win, but never proves a loss.
//
// Say that a probe ends with 7♦ still covering its column, and 7♥ lying on the only black eight. The repair goes back to
// just before 7♥ was laid, and makes that step wait until 7♦ has come out.
package probe

import (
	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// How long the prober keeps at a line, and what it charges.
const (
	patience      = 20 // repairs in a row that get no further, before it begins afresh
	nodesToRewind = 4
)

// maxSteps is a power of two that no line reaches: a card is laid at most once, and raised once.
const (
	maxSteps = 128
	_        = uint(maxSteps - 2*engine.DeckSize - 1)
)

// A Prober makes probes of one deal at a time. Start makes it ready.
type Prober struct {
	deal *packed.Deal
	luck luck

	now   packed.Playout
	steps [maxSteps]packed.Step    // the line to now
	forks [maxSteps]packed.Playout // the start, and then each point of the line at which the columns had no routine step
	last  uint8                    // the latest of those

	waits waits
	best  int // the most that a probe has been worth since the line was last begun afresh
	stale int // probes since that one
}

// Start begins on a deal. The probes that follow are the same every time.
func (p *Prober) Start(d *packed.Deal) { p.StartAt(d, &d.Start) }

// StartAt begins on a deal at some state of it.
func (p *Prober) StartAt(d *packed.Deal, s *packed.State) {
	p.deal, p.luck, p.last, p.forks[0] = d, 1, 0, d.Playout(s)
	p.waits.guide, p.waits.guided = nil, 0
}

// Follow makes the later probes keep to the guide for as long as they have another step. The first guide makes them
// begin afresh; each later one is much like the last.
func (p *Prober) Follow(g *packed.Guide) {
	if p.waits.guide == nil {
		p.last = 0
	}
	p.waits.guide, p.waits.guided = g, g.Waiting.Out|g.Waiting.Up
}

// Run makes more probes, of about so many nodes in all. A step is a node.
func (p *Prober) Run(m *budget.Meter, nodes int64) packed.Outcome {
	if nodes <= 0 {
		return packed.Undecided
	}
	allowed, spent := m.Allow(int(nodes)), 0
	defer func() { m.Spend(spent) }()
	for spent < allowed {
		p.rewind()
		kept := p.now.Steps
		p.playOn()
		spent += int(p.now.Steps-kept) + nodesToRewind
		if p.deal.Goal.MetBy(p.now.Out(), p.now.Up) {
			return packed.Won
		}
	}
	return packed.Undecided
}

// AppendLine appends the steps of the win that Run found.
func (p *Prober) AppendLine(line []packed.Step) []packed.Step {
	return append(line, p.steps[:p.now.Steps]...)
}

// rewind goes back to where the next probe begins: to a repair, or to the start if repairs have stopped helping.
func (p *Prober) rewind() {
	if p.last == 0 || p.hasGoneStale() {
		p.last, p.best, p.stale, p.waits.repaired = 0, -1, 0, packed.StepSet{}
	} else {
		p.waits.keep(p.luck.half())
		p.last = p.repair()
	}
	p.now = p.forks[p.last%maxSteps]
	p.waits.wake()
}

// hasGoneStale judges the last probe by how far it got. Column cards count the most, since they are the hard ones.
func (p *Prober) hasGoneStale() bool {
	out := p.now.Out()
	worth := 2*out.Len() + 2*(out&^p.deal.Start.Talon).Len() + p.now.Up.Len()
	p.stale++
	if worth > p.best {
		p.best, p.stale = worth, 0
	}
	return p.stale >= patience
}
