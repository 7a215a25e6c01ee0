package prover

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// visited is the foundations that a search for a line has been at, by the number of cards that were out. The cards
// come out in one order, so that number says which they are, and a number that is skipped once is always skipped.
type visited struct {
	at      [engine.DeckSize]foundationSet
	cleared int // the sets from here on are left over from another search
}

func (f *visited) visit(s *packed.State) (isNew bool) {
	out := s.Out().Len()
	if out >= f.cleared {
		f.at[out], f.cleared = foundationSet{}, out+1
	}
	return f.at[out].add(s.Up)
}

// findLine turns a finished attempt into a line of steps. With worry-back that takes a search for the way from each
// snapshot to the next, and if there is none the attempt has a lock.
func (p *Prover) findLine() bool {
	p.line = p.line[:0]
	if !p.attempt.broughtBack {
		p.line = p.appendSteps(p.line)
		return true
	}
	if p.visited == nil {
		p.visited = new(visited)
	}
	p.visited.cleared = 0
	return p.follow(p.deal.Start, 0)
}

// follow searches with cards free to go up and down, but bound to come out in the attempt's order from its nth group of steps.
// Whether a talon card is in reach depends on that order alone, so that is left to the attempt.
func (p *Prover) follow(s packed.State, n int) bool {
	if p.deal.Goal.MetBy(s.Out(), s.Up) {
		return true
	}
	if !p.visited.visit(&s) {
		return false
	}
	for p.groups[n].Cards()&^s.Out() == 0 {
		n++
	}
	next := &p.groups[n]
	due, wantedUp, length := (next.Cards() &^ s.Out()).Prefer(next.Lay).First().Set(), next.up, len(p.line)
	spare, safe := s.Spare(), p.deal.Safe(s.Up)
	slots, rising := packed.Slots(spare, s.Heads, s.Loose), s.Up.NextUp()&(spare|s.Talon)
	raisable, lowerable := rising&s.Loose, slots&s.Up.Tops()&^safe
	choices := [...]packed.StepSet{ // the likeliest first
		{Lay: slots & due, Raise: rising & due},
		{Lay: lowerable &^ wantedUp, Raise: raisable & wantedUp},
		{Raise: raisable &^ wantedUp},
		{Lay: lowerable & wantedUp},
	}
	if forced := raisable & safe; forced != 0 {
		choices = [len(choices)]packed.StepSet{{Raise: forced.First().Set()}}
	}
	for _, steps := range choices {
		for step := range steps.All {
			after := s
			p.deal.Play(&after, step)
			p.line = append(p.line[:length], step)
			if p.follow(after, n) {
				return true
			}
		}
	}
	return false
}
