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
// An attempt that meets the goal is a win (goal.go). Clauses that contradict each other prove a loss.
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
	// overtime is how far a Run may go past its nodes to reach a proposal that is worth following.
	overtime = 100 * NodesPerConflict
	// ownBytes is the memory for clauses that needs no loan.
	ownBytes = 128 << 10
)

// A Prover works on one deal at a time, and reuses its memory for the next.
type Prover struct {
	memory   *budget.Pool
	borrowed int

	deal         *packed.Deal
	opens        openings
	firstInReach packed.Places
	firstPass    packed.Places
	shortfalls   packed.Shortfalls
	unjammed     bool // the proposal wins if talon cards can be taken in any order that could ever reach them
	mindLocks    bool // it has met an order that it could not play

	order    order.Solver
	attempt  attempt
	strides  [maxSteps]stride // the attempt's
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
	p.deal, p.unjammed, p.mindLocks = d, false, !d.Uses(packed.CutLocks)
	p.firstInReach, p.firstPass = d.Talon.InReach(&d.Start), d.Talon.ThisPass(&d.Start)
	d.Talon.Shortfalls(&p.shortfalls, d.Start.Places())
	p.opens.load(d)
	p.activity = activity{}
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

// Run works for about so many nodes, and then on to the next proposal that is unjammed, unless that takes too long.
// If that leaves the deal undecided, a later Run carries on.
func (p *Prover) Run(m *budget.Meter, nodes int64) packed.Outcome {
	for (nodes > 0 || !p.unjammed) && nodes > -overtime && p.fitClauses(m) && m.Allow(NodesPerConflict) > 0 {
		if p.unjammed {
			if p.unjammed = false; p.wins() {
				return packed.Won
			}
			p.learn()
		} else if status := p.order.Propose(); status == order.Refuted {
			return packed.Lost
		} else if status == order.Proposed {
			if p.unjammed = p.unjams(); p.unjammed {
				continue
			}
			p.learn()
		}
		m.Spend(NodesPerConflict)
		nodes -= NodesPerConflict
	}
	return packed.Undecided
}

// unjams tries the proposal with the talon's order left out, since a jam that holds whatever that order is makes a much
// shorter clause. Locks are rare, so it looks for them only if it has met one.
func (p *Prover) unjams() bool {
	if !p.deal.Talon.Ordered || !p.deal.Uses(packed.CutAnyOrder) {
		return true
	}
	return p.try(anyOrder) && (!p.mindLocks || p.realise())
}

// wins tries the proposal in the real game.
func (p *Prover) wins() bool { return p.try(talonRule(p.deal.Talon.Ordered)) && p.realise() }

// learn adds the clause that the last attempt's failure teaches.
func (p *Prover) learn() {
	var clause []order.Lit
	if p.meetsGoal(&p.attempt.past) {
		clause = p.blameLock(p.findLock(p.appendSteps(nil)))
	} else {
		clause = p.blame(p.findJam())
	}
	if p.audit != nil {
		p.audit(clause)
	}
	p.order.Require(clause)
}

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
