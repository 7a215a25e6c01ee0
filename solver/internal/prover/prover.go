// Package prover decides a deal as a question about the order of its events: each card comes out, and each goes up.
//
// Depth-first search is slow when a few cards are stuck while the others can be shuffled in millions of ways. The prover
// looks only at those few. Say that 7♥ and 7♦ each end a column, that 8♠ shows, and that 8♣ lies under 7♦.
//
//  1. It makes an attempt: a greedy game. That lays 7♥ on 8♠, plays what else it can, and gets stuck.
//  2. It finds the jam: a few blocked steps, one of which every win must make. Here that is just the laying of 7♦.
//  3. It asks what blocks them. 7♥ has the slot, so every win has "7♦ comes out before 7♥". That is a clause.
//  4. Clause learning proposes an order that obeys the clauses so far, and the next attempt keeps to that proposal. It
//     lays 7♦, which shows 8♣, and 7♥ follows.
//
// An attempt that meets the goal is a win. Clauses that contradict each other prove a loss, as they would if a card that
// 7♦ needs lay under 7♥ and the other way round.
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

	deal           *packed.Deal
	opens          openings
	firstInReach   packed.Places
	firstPass      packed.Places
	shortfalls     packed.Shortfalls
	winsInAnyOrder bool // the proposal wins if talon cards can be taken in any order that could ever reach them
	hasMetLock     bool // it has met an order that it could not play

	order    order.Solver
	attempt  attempt
	groups   [maxSteps]stepGroup // the attempt's
	jam      jam
	activity activity
	clause   []order.Lit
	guide    packed.Guide
	audit    func(clause []order.Lit) // set by tests alone, which try to refute every clause

	notes      *notebook // nil unless a proof may be wanted
	spareNotes notebook

	line    []packed.Step
	visited *visited
	locks   *lockMemory
}

// New makes a prover that borrows from the pool when its clauses grow.
func New(memory *budget.Pool) *Prover { return &Prover{memory: memory} }

// Start begins on a deal, and keeps the notes for a Proof if it is told to. Release must follow before the next.
func (p *Prover) Start(d *packed.Deal, keepNotes bool) {
	p.deal, p.winsInAnyOrder, p.hasMetLock = d, false, !d.Uses(packed.CutLocks)
	p.firstInReach, p.firstPass = d.Talon.InReach(&d.Start), d.Talon.ThisPass(&d.Start)
	d.Talon.Shortfalls(&p.shortfalls, d.Start.Places())
	p.opens.load(d)
	p.activity = activity{}
	p.notes = nil
	if !keepNotes {
		p.order.Reset(nil)
		return
	}
	p.notes = &p.spareNotes
	p.notes.reset()
	p.order.Reset(&p.notes.log)
}

// Release ends the deal, and gives back what it borrowed.
func (p *Prover) Release() {
	if p.borrowed > 0 {
		p.order, p.spareNotes = order.Solver{}, notebook{}
		p.memory.Give(int64(p.borrowed))
		p.borrowed = 0
	}
}

// Run works for about so many nodes. It then goes on to the next proposal that wins with the talon's order left out, since
// that makes a good Guide, unless it takes too long. If the deal is still undecided, a later Run carries on.
func (p *Prover) Run(m *budget.Meter, nodes int64) packed.Outcome {
	for (nodes > 0 || !p.winsInAnyOrder) && nodes > -overtime && p.fitClauses(m) && m.Allow(NodesPerConflict) > 0 {
		if p.winsInAnyOrder {
			p.winsInAnyOrder = false
			if p.wins() {
				return packed.Won
			}
			p.learn()
		} else if status := p.order.Propose(); status == order.Refuted {
			return packed.Lost
		} else if status == order.Proposed {
			p.winsInAnyOrder = p.tryAnyOrder()
			if p.winsInAnyOrder {
				continue
			}
			p.learn()
		}
		m.Spend(NodesPerConflict)
		nodes -= NodesPerConflict
	}
	return packed.Undecided
}

// tryAnyOrder tries the proposal with the talon's order left out (CutAnyOrder). That game is easier to win, so its clauses
// hold in the real one, and they are much shorter. Locks are rare, so it looks for them only if it has met one (CutLocks).
func (p *Prover) tryAnyOrder() bool {
	if !p.deal.Talon.Ordered || !p.deal.Uses(packed.CutAnyOrder) {
		return true
	}
	return p.try(anyOrder) && (!p.hasMetLock || p.findLine())
}

// wins tries the proposal in the real game.
func (p *Prover) wins() bool { return p.try(talonRule(p.deal.Talon.Ordered)) && p.findLine() }

// learn adds the clause that the last attempt's failure teaches.
func (p *Prover) learn() {
	var clause []order.Lit
	if p.meetsGoal(&p.attempt.past) {
		l := p.findLock(p.appendSteps(nil))
		clause = p.blameLock(l)
		if p.notes != nil {
			p.noteLock(l)
		}
	} else {
		j := p.findJam()
		clause = p.blame(j)
		if p.notes != nil {
			p.noteJam(&j.past)
		}
	}
	if p.audit != nil {
		p.audit(clause)
	}
	p.order.Require(clause)
}

func (p *Prover) fitClauses(m *budget.Meter) bool {
	more := p.order.Bytes() + p.spareNotes.bytes() - ownBytes - p.borrowed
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
