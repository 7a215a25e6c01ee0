package probe

import "klondike/solver/internal/packed"

// playOn plays until the game is won or there is no step. It prefers, in this order: a plain step in the columns, a
// talon card, any raise, and a step that it had meant not to make.
func (p *Prober) playOn() {
	// A talon card that can go up is laid only as a holder. So that probes differ, the same goes for a few shy cards,
	// and only the eager holders come before other cards.
	shy, eager := p.luck.quarter(), p.luck.half()|p.luck.quarter()
	m, w := &p.now, &p.waits
	for {
		slots := p.playColumns()
		p.last++
		p.forks[p.last%maxSteps] = p.now

		// The holders are the cards that a head could lie on, and those that they could lie on.
		holders := m.Heads.Parents()
		holders |= (holders &^ m.Loose &^ m.Heads).Parents()
		for {
			raise := m.NextUp &^ w.held.Raise
			lay := m.InReach & slots &^ w.held.Lay & (holders | ^(shy | raise))
			var c packed.Card
			if talon := lay | raise&m.InReach; talon != 0 {
				c = p.leastMissed(talon.Prefer(lay & holders & eager))
			} else if raise &= m.Loose & m.Spare(); raise != 0 {
				c = raise.First()
			} else if p.giveIn(slots) {
				break
			} else {
				return
			}
			if step := layIfAmong(lay, c); !w.watched.Has(c) || !w.holds(step, m) {
				p.play(step)
				break
			}
		}
	}
}

// playColumns lays heads, and raises the cards that are heads, free a head, or have no child left to hold. It returns
// the slots that are then free.
func (p *Prober) playColumns() (slots packed.Set) {
	d, m, w := p.deal, &p.now, &p.waits
	for {
		slots = m.Slots()
		if lay := m.Heads & slots &^ w.held.Lay; lay != 0 {
			if c := lay.Prefer(d.Deep).First(); !w.watched.Has(c) || !w.holds(packed.Lay(c), m) {
				m.LayHead(d, c)
				p.record(packed.Lay(c))
			}
			continue
		}
		raise := m.NextUp & m.Spare() &^ w.held.Raise & (m.Heads | m.Loose&packed.GladlyRaised(m.Heads, m.Out()))
		if raise == 0 {
			return slots
		}
		if c := raise.First(); !w.watched.Has(c) || !w.holds(packed.Raise(c), m) {
			if m.Heads.Has(c) {
				m.LayHead(d, c)
			}
			m.RaiseLoose(c)
			p.record(packed.Raise(c))
		}
	}
}

// giveIn lays a shy card, or else makes a step that was meant to wait. It is false if the game is over.
func (p *Prober) giveIn(slots packed.Set) bool {
	m := &p.now
	lay, raise := (m.Heads|m.InReach)&slots, m.NextUp&((m.Heads|m.Loose)&m.Spare()|m.InReach)
	if lay|raise == 0 || m.Heads|m.InReach == 0 {
		return false
	}
	c := p.luck.pick((lay | raise).Prefer(lay &^ p.waits.held.Lay))
	p.waits.moved(c)
	p.play(layIfAmong(^raise, c))
	return true
}

// leastMissed picks among talon cards the first that only this pass reaches. If there is none it picks the last, since
// taking a card regroups only those after it. With limited passes it picks the nearest. It looks only at the lowest
// and the highest card, which costs little in wins and saves a loop.
func (p *Prober) leastMissed(cards packed.Set) packed.Card {
	low, high := cards.First(), cards.Last()
	a, b := p.deal.PlaceOf(low), p.deal.PlaceOf(high)
	fleeting := ^p.now.NextPass
	if p.deal.Talon.Limited {
		fleeting = p.now.ThisPass | (a | b).If((a|b)&p.now.ThisPass == 0)
	}
	return low ^ packed.Card(packed.Set(low^high).If(urgency(b, fleeting) > urgency(a, fleeting))) // high, if that holds
}

// urgency ranks the fleeting places from the first, and under those the others from the last.
func urgency(place, fleeting packed.Places) packed.Places {
	const every = ^packed.Places(0)
	return place ^ every.If(place&fleeting != 0)
}

// layIfAmong is the step that lays the card if it is one of these, and otherwise raises it. It takes no branch.
func layIfAmong(layable packed.Set, c packed.Card) packed.Step {
	return packed.Lay(c) | packed.Step(packed.Set(packed.Raise(c)).If(!layable.Has(c)))
}

func (p *Prober) play(step packed.Step) {
	m, c := &p.now, step.Card()
	if m.InReach.Has(c) {
		m.LayTalon(p.deal, c)
	} else if m.Heads.Has(c) {
		m.LayHead(p.deal, c)
	}
	if step.GoesUp() {
		m.RaiseLoose(c)
	}
	p.record(step)
}

func (p *Prober) record(step packed.Step) {
	p.steps[p.now.Steps%maxSteps] = step
	p.now.Steps++
}
