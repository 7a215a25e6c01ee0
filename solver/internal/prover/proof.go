package prover

import (
	"slices"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
)

// A notebook is what a proof needs besides the search: every clause, and for each that an attempt taught, the reason for it.
type notebook struct {
	log       order.Log
	reasons   []reason
	lockSteps []packed.Step
}

// A reason is the steps that a jam never makes, or else the steps of a lock.
type reason struct {
	never     packed.StepSet
	turnOver  uint8 // the first that it never makes, from 1; or 0
	lockSteps [2]int32
}

func (n *notebook) reset() { n.reasons, n.lockSteps = n.reasons[:0], n.lockSteps[:0] }

func (n *notebook) bytes() int {
	const perReason = 32
	return 2 * perReason * cap(n.reasons)
}

// noteJam lists the steps outside a jam's past. It leaves out those that the checker can see for itself: the laying of
// the cards that are still covered, and the raising of any card but the next of its suit.
func (p *Prover) noteJam(g *past) {
	d := p.deal
	neverShown := (d.Start.Talon | d.Start.Up.If(d.Rules.WorryBack)) &^ g.shown
	r := reason{never: packed.StepSet{Lay: g.heads(d) | neverShown, Raise: g.up.NextUp()}}
	if p.hasTurnOver(g) {
		r.turnOver = uint8(g.turnOvers + 1)
	}
	p.notes.reasons = append(p.notes.reasons, r)
}

func (p *Prover) noteLock(l lock) {
	n := p.notes
	first := len(n.lockSteps)
	for _, mark := range l {
		n.lockSteps = append(n.lockSteps, mark.step)
	}
	n.reasons = append(n.reasons, reason{lockSteps: [2]int32{int32(first), int32(len(n.lockSteps))}})
}

// Proof is the proof of the loss that Run found, for the goal as it now is. Start must have been told to keep notes.
//
// A clause says that a win has one of some orders. A line of the proof says the same: no win has all their opposites.
func (p *Prover) Proof() *proof.Proof {
	clauses := p.order.Refutation()
	lines := make([]proof.Line, len(clauses))
	for i, clause := range clauses {
		line := &lines[i]
		line.Orders = make([]proof.Order, 0, len(clause.Lits))
		for j, lit := range clause.Lits {
			if first, then := p.order.Events(lit); !slices.Contains(clause.Lits[:j], lit) {
				line.Orders = append(line.Orders, proof.Order{First: plainEvent(then), Then: plainEvent(first)})
			}
		}
		if len(clause.From) == 0 {
			line.Kind, line.Steps = p.notes.stepsOf(&p.notes.reasons[clause.Given])
			continue
		}
		line.Kind, line.By = proof.Consequence, clause.From
		for j := range line.By {
			line.By[j]++ // lines are numbered from 1
		}
	}
	return &proof.Proof{AtMost: int(p.deal.Goal) - 1, Lines: lines}
}

func (n *notebook) stepsOf(r *reason) (proof.Kind, []proof.Step) {
	steps := make([]proof.Step, 0, r.never.Lay.Len()+r.never.Raise.Len()+1)
	if locked := n.lockSteps[r.lockSteps[0]:r.lockSteps[1]]; len(locked) > 0 {
		for _, step := range locked {
			steps = append(steps, plainEvent(eventOf(step)))
		}
		return proof.Lock, steps
	}
	for step := range r.never.All {
		steps = append(steps, plainEvent(eventOf(step)))
	}
	if r.turnOver > 0 {
		steps = append(steps, proof.Turn(int(r.turnOver)))
	}
	return proof.Case, steps
}

func plainEvent(e order.Event) proof.Event { return plainEvents[e%order.MaxEvents] }

var plainEvents = func() (plain [order.MaxEvents]proof.Event) {
	for n := range engine.StockSize - 1 {
		plain[turnOver(n)] = proof.Turn(n + 1)
	}
	for c := range packed.Deck.All {
		plain[outOf(c)], plain[upOf(c)] = proof.Out(c.Unpack()), proof.Up(c.Unpack())
	}
	plain[eventOf(scoring)] = proof.Goal
	return plain
}()
