package prover

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// An attempt is one greedy game under the current proposal.
type attempt struct {
	past
	rule talonRule
	down packed.Set // has been up, and has come back

	last     packed.Places          // the talon card taken last
	takenAt  [packed.MaxTalon]uint8 // by place: when the card was taken
	passGone packed.Places          // gone when this pass began
	passTops packed.Places          // the cards that end a draw in this pass
	worried  bool                   // it has brought cards back, so its steps are not a complete line
	strides  uint8                  // how many it has made
}

// A stride is steps that an attempt makes at once, since they do not compete for room.
type stride struct {
	packed.StepSet
	up packed.Set // the foundations before it
}

const maxSteps = 2 * engine.DeckSize

// A talonRule says which talon cards an attempt may take.
type talonRule bool

const (
	anyOrder   talonRule = false // any that could ever be in reach
	drawnOrder talonRule = true  // those that are in reach
)

// try makes an attempt from the start.
func (p *Prover) try(rule talonRule) (won bool) {
	p.attempt = attempt{past: p.startingPast(), passTops: p.firstPass, rule: rule}
	return p.play()
}

// play makes steps until it meets the goal, or until every wanted step is blocked.
func (p *Prover) play() (won bool) {
	a, d := &p.attempt, p.deal
	for !p.meetsGoal(&a.past) {
		up := a.up &^ a.down
		heads, loose, next := a.heads(d), a.out&^up, up.NextUp()
		spare := packed.Spare(heads|loose, loose)
		if again := next & a.down & spare; again != 0 {
			a.down ^= again.OnePerPair()
			continue
		}
		open := packed.StepSet{
			Lay:   a.atHand & packed.Slots(spare, heads, loose),
			Raise: next &^ a.down & ((heads|loose)&spare | a.inReach(d)),
		}
		p.checkWaits(&a.past, open.Cards())
		if steps := p.mildest(open.Without(a.held(a.out))); !steps.IsEmpty() {
			p.record(steps)
		} else if worried := d.Rules.WorryBack && p.worryBack(); !worried && !p.turnOver() {
			if !p.meetsGoal(&a.past) { // as it may now, since worryBack counts more cards as holders
				return false
			}
		}
	}
	if a.worried && a.out != packed.Deck {
		p.strides[a.strides] = stride{scoring.Set(), a.up}
		a.strides++
	}
	return true
}

// mildest picks the next stride. The choice changes only how soon the prover finishes, so it follows a player's rules
// of thumb: a head has first claim on a slot, and a card stays in the columns while it may be of use there.
func (p *Prover) mildest(open packed.StepSet) packed.StepSet {
	a, d := &p.attempt, p.deal
	talon := d.Start.Talon &^ a.out
	lay := open.Lay &^ (talon & (open.Lay &^ talon).Rivals())
	raise := open.Raise & (packed.GladlyRaised(a.heads(d), a.out) | ^(open.Lay | a.out) | a.out.If(d.Rules.WorryBack))
	if a.rule == drawnOrder { // the talon's cards go one at a time, and only when the columns have no step
		if cards := lay | raise; cards&^talon == 0 {
			talon &^= p.nextFromTalon(cards)
		}
		lay, raise = lay&^talon, raise&^talon
	}
	raise = (raise | (open.Raise & a.out).If(lay|raise == 0)).OnePerPair()
	lay &^= raise | raise.Children()
	return packed.StepSet{Lay: lay.OnePerPair() &^ (lay & packed.Kings).Rest(), Raise: raise}
}

func (p *Prover) record(steps packed.StepSet) {
	a := &p.attempt
	p.strides[a.strides] = stride{steps, a.up &^ a.down}
	a.strides++
	if taken := steps.Cards() & a.noted; a.rule == drawnOrder && taken != 0 {
		place := p.deal.Depth(taken.First())
		a.last, a.takenAt[place] = 1<<place, a.strides
	}
	p.apply(&a.past, steps)
}

// appendSteps appends the attempt's steps, in an order in which they can be made.
func (p *Prover) appendSteps(line []packed.Step) []packed.Step {
	for _, s := range p.strides[:p.attempt.strides] {
		for step := range s.All {
			line = append(line, step)
		}
	}
	return line
}
