package probe

import "klondike/solver/internal/packed"

// whims are a probe's random likes and dislikes, which make it differ from the last one.
type whims struct {
	shy   packed.Set // talon cards that it lays only if a head needs them
	eager packed.Set // talon cards that it lays first if a head needs them
}

// playOn plays until the game is won or there is no step. It makes the routine steps in the columns, and then one step
// that is a real choice. A repair can go back to just before any of those.
func (p *Prober) playOn() {
	w := whims{shy: p.luck.quarter(), eager: p.luck.half() | p.luck.quarter()}
	for {
		slots := p.playRoutine()
		p.last++
		p.forks[p.last%maxSteps] = p.now
		if !p.playChoice(slots, w) && !p.giveIn(slots) {
			return
		}
	}
}

// playRoutine lays heads, and raises the cards that are heads, free a head, or have no child left to hold. It returns
// the slots that are then free.
func (p *Prober) playRoutine() (slots packed.Set) {
	d, now, waits := p.deal, &p.now, &p.waits
	for {
		slots = now.Slots()
		if lay := now.Heads & slots &^ waits.held.Lay; lay != 0 {
			c := lay.Prefer(d.Deep).First()
			if !waits.watched.Has(c) || waits.allows(packed.Lay(c), now) {
				now.LayHead(d, c)
				p.record(packed.Lay(c))
			}
			continue
		}
		worthRaising := now.Heads | now.Loose&packed.GladlyRaised(now.Heads, now.Out())
		raise := worthRaising & now.NextUp & now.Spare() &^ waits.held.Raise
		if raise == 0 {
			return slots
		}
		c := raise.First()
		if !waits.watched.Has(c) || waits.allows(packed.Raise(c), now) {
			if now.Heads.Has(c) {
				now.LayHead(d, c)
			}
			now.RaiseLoose(c)
			p.record(packed.Raise(c))
		}
	}
}

// playChoice takes a talon card, or else raises any loose card. It is false if every such step is shy or must wait.
func (p *Prober) playChoice(slots packed.Set, w whims) bool {
	now, waits := &p.now, &p.waits

	// If 6♥ is a head, a black seven would let it move. So would a red eight, by making room for that seven.
	needed := now.Heads.Parents()
	needed |= (needed &^ now.Loose &^ now.Heads).Parents()

	for { // until it finds a step that need not wait; each one that must is added to waits.held
		raise := now.NextUp &^ waits.held.Raise
		betterNotLaid := (w.shy | raise) &^ needed
		lay := now.InReach & slots &^ waits.held.Lay &^ betterNotLaid
		fromTalon, fromColumns := lay|raise&now.InReach, raise&now.Loose&now.Spare()

		var c packed.Card
		switch {
		case fromTalon != 0:
			c = p.mostUrgent(fromTalon.Prefer(lay & needed & w.eager))
		case fromColumns != 0:
			c = fromColumns.First()
		default:
			return false
		}
		step := packed.StepOf(c, !lay.Has(c))
		if !waits.watched.Has(c) || waits.allows(step, now) {
			p.play(step)
			return true
		}
	}
}

// giveIn lays a shy card, or else makes a step that was meant to wait. It is false if the game is over.
func (p *Prober) giveIn(slots packed.Set) bool {
	now := &p.now
	legal := packed.StepSet{Lay: now.Layable(slots), Raise: now.Raisable()}
	if legal.IsEmpty() || now.Heads|now.InReach == 0 {
		return false
	}
	c := p.luck.pick(legal.Cards().Prefer(legal.Lay &^ p.waits.held.Lay))
	p.waits.moved(c)
	p.play(packed.StepOf(c, legal.Raise.Has(c)))
	return true
}

// mostUrgent picks the talon card to take first. A card that the next pass would not reach is urgent, and of those the
// earliest, since drawing on buries it. If none is urgent it picks the latest, since taking a card regroups only those
// after it. With limited passes, every card of this pass is urgent.
//
// It looks only at the lowest and the highest card, which costs little in wins and saves a loop.
func (p *Prober) mostUrgent(cards packed.Set) packed.Card {
	lowest, highest := cards.First(), cards.Last()
	low, high := p.deal.PlaceOf(lowest), p.deal.PlaceOf(highest)
	urgent := ^p.now.NextPass
	if p.deal.Talon.Limited {
		both := low | high
		urgent = p.now.ThisPass | both.If(both&p.now.ThisPass == 0)
	}
	return lowest.OrIf(urgency(high, urgent) > urgency(low, urgent), highest)
}

// urgency is a number to compare places by. A later place is a larger number. Inverting an urgent place's bits reverses
// that order, and puts it above all the others.
func urgency(place, urgent packed.Places) packed.Places {
	const everyBit = ^packed.Places(0)
	return place ^ everyBit.If(place&urgent != 0)
}

func (p *Prober) play(step packed.Step) {
	now, c := &p.now, step.Card()
	if now.InReach.Has(c) {
		now.LayTalon(p.deal, c)
	} else if now.Heads.Has(c) {
		now.LayHead(p.deal, c)
	}
	if step.GoesUp() {
		now.RaiseLoose(c)
	}
	p.record(step)
}

func (p *Prober) record(step packed.Step) {
	p.steps[p.now.Steps%maxSteps] = step
	p.now.Steps++
}
