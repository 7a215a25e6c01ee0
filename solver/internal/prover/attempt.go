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

	last      packed.Places          // the talon card taken last
	takenAt   [packed.MaxTalon]uint8 // by place: when the card was taken
	passGone  packed.Places          // gone when this pass began
	passTops  packed.Places          // the cards that end a draw in this pass
	worried   bool                   // it has brought cards back, so its steps are not a complete line
	steps     [2 * engine.DeckSize]packed.Step
	upAt      [2 * engine.DeckSize]packed.Set // with worry-back, the foundations at each step
	stepCount uint8
}

// A talonRule says which talon cards an attempt may take.
type talonRule bool

const (
	anyOrder   talonRule = false // any that could ever be in reach
	drawnOrder talonRule = true  // those that are in reach
)

// try makes an attempt from the start.
func (p *Prover) try(rule talonRule) (won bool) {
	p.attempt = attempt{past: p.startingPast(), passTops: p.deal.Talon.ThisPass(&p.deal.Start), rule: rule}
	return p.play()
}

func (p *Prover) startingPast() past {
	s := &p.deal.Start
	return past{
		heads: s.Heads, out: s.Out(), up: s.Up, shown: s.Showing(),
		inReach: p.deal.Talon.CardsAt(p.firstInReach), mayWait: cardEvents(p.order.Waiting()),
	}
}

// play makes steps until every card is out, or until every wanted step is blocked. Which step comes first changes only
// how soon the prover finishes; those that can do the least harm do.
func (p *Prover) play() (won bool) {
	a, d := &p.attempt, p.deal
	for a.out != packed.Deck {
		up := a.up &^ a.down
		loose := a.out &^ up
		spare := packed.Spare(a.heads|loose, loose)
		if again := up.NextUp() & a.down & spare; again != 0 {
			a.down ^= again.OnePerPair()
			continue
		}
		open := stepSet{
			lay:   (a.heads | a.inReach) & packed.Slots(spare, a.heads, loose),
			raise: up.NextUp() &^ a.down & ((a.heads|loose)&spare | a.inReach),
		}
		open = open.without(p.waiting(&a.past, open))
		harmless := d.Safe(a.up)
		if d.Rules.WorryBack {
			harmless |= loose
		}
		switch {
		case p.raise(open.raise & harmless &^ a.inReach):
		case p.lay(open.lay & a.heads):
		case p.raise(open.raise & a.heads):
		case p.takeFromTalon(open, harmless):
		case p.raise(open.raise & loose):
		case d.Rules.WorryBack && p.worryBack():
		case p.turnOver():
		default:
			return false
		}
	}
	return true
}

// lay lays as many of the cards at once as cannot be competing for a slot.
func (p *Prover) lay(cards packed.Set) bool {
	if cards == 0 {
		return false
	}
	cards = cards.OnePerPair() &^ (cards & packed.Kings).Rest()
	p.record(stepSet{lay: cards})
	p.attempt.shown |= cards
	return true
}

func (p *Prover) raise(cards packed.Set) bool {
	if cards == 0 {
		return false
	}
	cards = cards.OnePerPair()
	p.record(stepSet{raise: cards})
	p.attempt.up |= cards
	return true
}

func (p *Prover) record(steps stepSet) {
	a, cards := &p.attempt, steps.lay|steps.raise
	for c := range cards.All {
		a.steps[a.stepCount] = packed.Lay(c)
		if steps.raise != 0 {
			a.steps[a.stepCount] = packed.Raise(c)
		}
		a.upAt[a.stepCount] = a.up &^ a.down
		a.stepCount++
	}
	if taken := cards & a.inReach; taken != 0 {
		place := p.deal.Depth(taken.First())
		a.last, a.takenAt[place] = 1<<place, a.stepCount
	}
	p.takeOut(&a.past, cards)
}

func (p *Prover) takeFromTalon(open stepSet, harmless packed.Set) bool {
	a := &p.attempt
	cards := (open.lay | open.raise) & a.inReach
	if a.rule == drawnOrder && cards != 0 {
		cards = p.nextFromTalon(cards)
	}
	return p.raise(cards&open.raise&(harmless|^open.lay)) || p.lay(cards)
}
