package prover

import (
	"klondike/solver/internal/packed"
	"klondike/solver/internal/table"
)

// maxFollowed bounds the states in which an order is tried out. Past it, the order counts as unplayable.
const maxFollowed = 1 << 14

// realise turns a finished attempt into a line of legal steps. With worry-back that takes a search for the way from
// each snapshot to the next, and there may be none.
func (p *Prover) realise() bool {
	a := &p.attempt
	p.line = p.line[:0]
	if !a.worried {
		p.line = append(p.line, a.steps[:a.stepCount]...)
		return true
	}
	if p.followed == nil {
		p.followed = table.New(2 * maxFollowed)
	}
	p.followed.Clear()
	p.followsLeft = maxFollowed
	return p.follow(p.deal.Start, 0)
}

// follow searches with cards free to go up and down, but bound to come out in the attempt's order from its nth step.
func (p *Prover) follow(s packed.State, n int) bool {
	a := &p.attempt
	if s.Won() {
		return true
	}
	if p.followsLeft == 0 || !p.followed.Claim(s.Key()) {
		return false
	}
	p.followsLeft--
	for s.Out().Has(a.steps[n].Card()) {
		n++
	}
	legal, length := p.deal.Steps(&s), len(p.line)
	due, goal := a.steps[n].Card().Set(), a.upAt[n]
	raisable, lowerable := legal.Raise&s.Loose, legal.Lay&s.Up
	for _, steps := range [...]stepSet{
		{legal.Lay & due, legal.Raise & due},
		{lowerable &^ goal, raisable & goal},
		{raise: raisable &^ goal},
		{lay: lowerable & goal},
	} {
		for step := range steps.all {
			next := s
			p.deal.Play(&next, step)
			if p.line = append(p.line[:length], step); p.follow(next, n) {
				return true
			}
		}
	}
	return false
}
