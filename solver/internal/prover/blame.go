package prover

import "klondike/solver/internal/order"

// blame is the jam's clause. A step can be blocked by the proposal (waits.go), by a lack of room (room.go) or by being out of
// reach in the talon (talon.go). One that is blocked in several ways needs only one of them.
func (p *Prover) blame(j *jam) []order.Lit {
	p.clause = p.clause[:0]
	g, blocked := &j.past, j.wanted()
	p.blameTurnOver(g)
	p.blameScoring(g)
	waiting := p.waiting(g, blocked)
	for step := range waiting.All {
		p.blameWait(g, step)
	}
	blocked = blocked.Without(waiting)
	unreached := p.outOfReach(g, blocked)
	unreached = unreached.Without(p.withoutRoom(g, unreached))
	p.blameTalon(g, unreached.Cards())
	cramped := blocked.Without(unreached)
	if cramped != p.withoutRoom(g, cramped) {
		panic("prover: a step of the jam is not blocked")
	}
	for step := range cramped.All {
		p.blameRoom(g, step)
	}
	return p.clause
}

// addOrder adds to the clause that a win may have one event before another.
func (p *Prover) addOrder(first, then order.Event) {
	p.clause = append(p.clause, p.order.Before(first, then))
}
