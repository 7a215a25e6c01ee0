package probe

import "klondike/solver/internal/packed"

// blameRoom is the odds of blaming a lack of room, when the talon's order might be blamed instead.
const blameRoom odds = 13

// repair guesses why the line stuck. It picks a step that may be to blame, makes it wait, and returns the fork before it.
func (p *Prober) repair() (fork uint8) {
	d, start, end := p.deal, &p.forks[0], &p.now
	talon := d.Talon.CardsAt(end.Left)
	stuck := end.Heads | talon&end.Heads.Parents() | end.InReach

	// A rival took the slot of a stuck card, or covers a card that could go up. Or a parent went up too soon.
	rivals := stuck.Rivals() | (end.NextUp & (end.Heads | end.Loose)).Children()
	rivals &= end.Loose &^ (d.Settled | start.Loose)
	parents := stuck.Parents() & end.Up &^ start.Up
	if rivals|parents != 0 && p.luck.comesUp(blameRoom) {
		fork, c := p.recent(rivals, parents)
		if card := c.Set(); parents.Has(c) {
			p.waits.add(c, packed.StepSet{Raise: card}, card.Children()&stuck)
		} else {
			p.waits.add(c, packed.StepSet{Lay: card}, card.Rivals()&stuck)
		}
		return fork
	}

	// A card with somewhere to go is out of reach, so the cards before it, or just after it, must be taken otherwise.
	if ready := (end.Slots() | end.NextUp) & talon; ready != 0 {
		victim := p.luck.pick(ready)
		near := d.PlaceOf(victim).After().UpTo()
		if taken := d.Talon.CardsAt(near & start.Left &^ end.Left); taken != 0 {
			fork, c := p.recent(taken, 0)
			p.waits.add(c, packed.BothSteps(c.Set()), victim.Set())
			return fork
		}
	}
	return p.luck.below(p.last) // nothing stands out
}

// recent picks a card that came out or one that went up, with the last fork before it did. Late steps are cheaper to
// undo, so it takes the latest of a random few.
func (p *Prober) recent(cameOut, wentUp packed.Set) (fork uint8, c packed.Card) {
	suspects := (cameOut | wentUp).Prefer(p.luck.quarter())
	cameOut, wentUp = cameOut&suspects, wentUp&suspects
	for fork = p.last - 1; ; fork-- {
		m := &p.forks[fork%maxSteps]
		if toCome := cameOut&^m.Out() | wentUp&^m.Up; toCome != 0 {
			return fork, toCome.First()
		}
	}
}
