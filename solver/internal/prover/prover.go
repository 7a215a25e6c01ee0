// Package prover decides a deal as a question about the order of its events: each card comes out, and each goes up.
//
// Depth-first search is slow when a few cards are stuck while the others can be shuffled in millions of
// ways. The prover looks only at those few. It repeats three things:
//
//  1. Attempt: play greedily, except that an event waits for those that the current proposal puts before it.
//  2. When that gets stuck, find the jam: a few blocked steps without which not even an easier game can be won.
//  3. Blame: any win makes one of those steps before something that blocks it now. That is a clause over "a comes
//     before b", and clause learning turns the clauses so far into the next proposal.
//
// An attempt that ends with every card out is a win. Clauses that contradict each other prove a loss.
package prover

import (
	"klondike/solver/internal/budget"
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

const (
	// NodesPerConflict is what a conflict costs on the meter. A conflict is an attempt that gets stuck, or a spell of
	// clause learning that ends without a proposal.
	NodesPerConflict = 20
	// ownBytes is the memory for clauses that needs no loan.
	ownBytes = 128 << 10
)

// A Prover works on one deal at a time, and reuses its memory for the next.
type Prover struct {
	memory   *budget.Pool
	borrowed int

	deal         *packed.Deal
	firstInReach packed.Places
	shortfalls   packed.Shortfalls
	mindLocks    bool // it has met an order that it could not play

	order    order.Solver
	attempt  attempt
	jam      jam
	activity activity
	clause   []order.Lit
	guide    packed.Guide
	audit    func(clause []order.Lit) // set by tests alone, which try to refute every clause

	line       []packed.Step
	footprints *footprints
	smith      *locksmith
}

// New makes a prover that borrows from the pool when its clauses grow.
func New(memory *budget.Pool) *Prover { return &Prover{memory: memory} }

// Start begins on a deal. Release must follow before the next.
func (p *Prover) Start(d *packed.Deal) {
	p.deal, p.mindLocks = d, !d.Uses(packed.CutLocks)
	p.firstInReach = d.Talon.InReach(&d.Start)
	d.Talon.Shortfalls(&p.shortfalls, d.Start.Places())
	p.activity = activity{bump: 1}
	p.order.Reset()
}

// Release ends the deal, and gives back what it borrowed.
func (p *Prover) Release() {
	if p.borrowed > 0 {
		p.order = order.Solver{}
		p.memory.Give(int64(p.borrowed))
		p.borrowed = 0
	}
}

// Unjam works for about so many nodes on a proposal that wins if the talon's cards can be taken in any order that
// could ever reach them. It finds no real win, but if there is no such proposal the deal is lost.
func (p *Prover) Unjam(m *budget.Meter, nodes int64) packed.Outcome {
	if p.seek(m, nodes, anyOrder) == packed.Lost {
		return packed.Lost
	}
	return packed.Undecided
}

// Run works for about so many nodes. If that leaves the deal undecided, a later Run carries on.
func (p *Prover) Run(m *budget.Meter, nodes int64) packed.Outcome {
	return p.seek(m, nodes, drawnOrder)
}

// seek learns from stuck attempts until one finishes.
func (p *Prover) seek(m *budget.Meter, nodes int64, rule talonRule) packed.Outcome {
	for ; nodes > 0 && p.fitClauses(m) && m.Allow(NodesPerConflict) > 0; nodes -= NodesPerConflict {
		switch p.order.Propose() {
		case order.Refuted:
			return packed.Lost
		case order.Proposed:
			if p.finishes(rule) {
				return packed.Won
			}
			if a := &p.attempt; a.out == packed.Deck {
				p.require(p.blameLock(p.findLock(a.steps[:a.stepCount])))
			} else {
				p.require(p.blame(p.findJam()))
			}
		case order.Working:
		}
		m.Spend(NodesPerConflict)
	}
	return packed.Undecided
}

func (p *Prover) require(clause []order.Lit) {
	if p.audit != nil {
		p.audit(clause)
	}
	p.order.Require(clause)
}

// finishes tries the proposal out. A jam that holds whatever the talon's order makes a much shorter clause, so that
// kind is looked for first.
func (p *Prover) finishes(rule talonRule) bool {
	switch {
	case rule == anyOrder:
		return p.unjams()
	case !p.deal.Talon.Ordered:
		return p.try(anyOrder) && p.realise()
	}
	return (!p.deal.Uses(packed.CutAnyOrder) || p.unjams()) && p.try(drawnOrder) && p.realise()
}

// unjams tries the proposal with the talon's order left out. Locks are rare, so it looks for them only if it has met one.
func (p *Prover) unjams() bool { return p.try(anyOrder) && (!p.mindLocks || p.realise()) }

func (p *Prover) fitClauses(m *budget.Meter) bool {
	more := p.order.Bytes() - ownBytes - p.borrowed
	if more <= 0 {
		return true
	}
	if !p.memory.TryTake(int64(more)) {
		m.Stop(budget.Memory)
		return false
	}
	p.borrowed += more
	return true
}

// AppendLine appends the steps of the win that Run found.
func (p *Prover) AppendLine(line []packed.Step) []packed.Step { return append(line, p.line...) }
