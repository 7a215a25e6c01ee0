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

	last        packed.Places          // the talon card taken last
	takenAt     [packed.MaxTalon]uint8 // by place: when the card was taken
	passGone    packed.Places          // gone when this pass began
	passTops    packed.Places          // the cards that end a draw in this pass
	broughtBack bool                   // it has brought cards back, so its steps are not a complete line
	groups      uint8                  // how many groups of steps it has made
}

// A stepGroup is steps that an attempt makes at once, since they do not compete for room.
type stepGroup struct {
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
			Lay:   a.exposed & packed.Slots(spare, heads, loose),
			Raise: next &^ a.down & ((heads|loose)&spare | a.inReach(d)),
		}
		p.checkWaits(&a.past, open.Cards())
		if steps := p.chooseSteps(open.Without(a.held(a.out))); !steps.IsEmpty() {
			p.record(steps)
			continue
		}
		if d.Rules.WorryBack && p.worryBack() || p.turnOver() {
			continue
		}
		if !p.meetsGoal(&a.past) { // as it may now, since worryBack counts more cards as holders
			return false
		}
	}
	if a.broughtBack && a.out != packed.Deck {
		p.groups[a.groups] = stepGroup{scoring.Set(), a.up}
		a.groups++
	}
	return true
}

// chooseSteps picks the next group of steps. The choice changes only how soon the prover finishes, so it follows a player's rules
// of thumb: a head has first claim on a slot, and a card stays in the columns while it may be of use there.
func (p *Prover) chooseSteps(open packed.StepSet) packed.StepSet {
	a, d := &p.attempt, p.deal
	talon := d.Start.Talon &^ a.out
	claimedByHeads := (open.Lay &^ talon).Rivals()
	lay := open.Lay &^ (talon & claimedByHeads)

	cannotStay := ^(open.Lay | a.out)
	canComeBack := a.out.If(d.Rules.WorryBack)
	raise := open.Raise & (packed.GladlyRaised(a.heads(d), a.out) | cannotStay | canComeBack)

	if a.rule == drawnOrder { // the talon's cards go one at a time, and only when the columns have no step
		if cards := lay | raise; cards&^talon == 0 {
			talon &^= p.nextFromTalon(cards)
		}
		lay, raise = lay&^talon, raise&^talon
	}
	raise |= (open.Raise & a.out).If(lay|raise == 0) // a last resort

	// No two steps of a group may want the same room.
	raise = raise.OnePerPair()
	lay &^= raise | raise.Children()
	laterKings := (lay & packed.Kings).Rest()
	return packed.StepSet{Lay: lay.OnePerPair() &^ laterKings, Raise: raise}
}

// nextFromTalon picks the card to take, if any of these is in reach. That is the first that only this pass reaches, or
// else the last, since taking it moves none of the others.
func (p *Prover) nextFromTalon(cards packed.Set) packed.Set {
	a, t, places := &p.attempt, &p.deal.Talon, p.deal.PlacesOf(cards)
	if t.Limited {
		for places != 0 && !p.inThisPass(&a.past, places.First()) {
			places = places.Rest()
		}
		return t.CardsAt(places.First())
	}
	left, thisPass := p.deal.Start.Places()&^a.gone, p.firstPass
	if a.last != 0 {
		thisPass = t.TopsAfter(left, a.last)
	}
	inEveryPass := places & t.PassTops(left)
	onlyNow := places & thisPass &^ inEveryPass
	return t.CardsAt(onlyNow.First() | inEveryPass.Last().If(onlyNow == 0))
}

func (p *Prover) record(steps packed.StepSet) {
	a := &p.attempt
	p.groups[a.groups] = stepGroup{steps, a.up &^ a.down}
	a.groups++
	if taken := steps.Cards() & a.tracked; a.rule == drawnOrder && taken != 0 {
		place := p.deal.Depth(taken.First())
		a.last, a.takenAt[place] = 1<<place, a.groups
	}
	p.apply(&a.past, steps)
}

// appendSteps appends the attempt's steps, in an order in which they can be made.
func (p *Prover) appendSteps(line []packed.Step) []packed.Step {
	for _, s := range p.groups[:p.attempt.groups] {
		for step := range s.All {
			line = append(line, step)
		}
	}
	return line
}
