package packed

// Postponed is the steps that need not be tried again yet (CutPostponed).
//
// Say that laying 7♥ has lost, and the search lays 3♣ instead. Laying 7♥ next would only swap the two steps. It is worth
// another try once 7♦ has been laid or a black eight has gone up, since 7♥ might have been in their way.
//
// So a step that has lost is postponed until it has had a rival step, which wants the same room. For a lay, that is its
// twin's lay (any king's, for a king) or a parent's going up. For a raise, it is a child's lay or its twin's going up.
//
// A win that made a postponed step before any rival would still be a win with the step made when it was tried, and
// there is none. Nor can a win raise a card whose lay is postponed, since it could have gone up from its slot. So such
// steps are not searched, and the closure makes them wait for a rival too. Nothing here says that a win must make
// the step at all, so it holds for any Goal.
//
// This looks at the path, yet it is safe beside a table keyed on the state alone. A step is postponed only once its loss
// is proved in full, so what follows is a fact about the state, however it was reached: no win from it makes that step
// before a rival. No worker ever leaves a step to another on trust.
type Postponed struct {
	Steps   StepSet
	undrawn Set // the talon cards among them that the line has yet to draw past
}

// Postponements are the steps that were postponed at one state, and what they were lost by. A loss that relies on one of
// them includes that crowding.
type Postponements struct {
	Steps  StepSet
	LostBy Crowding
}

// Postpone adds a step that has just been lost, to those of the line and to those of its state.
func (d *Deal) Postpone(p *Postponed, here *Postponements, step Step, lostBy Crowding, delay Delay) {
	if delay == (Delay{}) || !d.canBuildOn(lostBy) || !d.Uses(CutPostponed) {
		return
	}
	p.Steps, here.Steps = p.Steps.Or(step.Set()), here.Steps.Or(step.Set())
	p.undrawn |= step.Card().Set().If(!delay.Always)
	here.LostBy |= lostBy | step.crowding()
}

// Forbids reports whether a step need not be searched.
func (p *Postponed) Forbids(step Step) bool { return p.forbidden().Has(step) }

func (p *Postponed) forbidden() StepSet { return StepSet{Lay: p.Steps.Lay, Raise: p.Steps.Cards()} }

// StillPostponed is what stays postponed when play goes from one state to the next. A card that takes draws to reach stays
// only if the line has drawn past it: then the line is one of its Delay.
func (d *Deal) StillPostponed(p Postponed, from, to *State) Postponed {
	if p.Steps.IsEmpty() {
		return Postponed{}
	}
	if p.undrawn != 0 {
		p.undrawn &^= d.Talon.CardsAt(d.Talon.passed(from, to))
	}
	made := StepSet{Lay: to.Out(), Raise: to.Up}
	return Postponed{Steps: p.unrivalled(to.Out()&^from.Out(), to.Up&^from.Up).Without(made).Without(BothSteps(p.undrawn))}
}

// passed is those of the cards in reach that the draws from one state to the next have come to.
func (t *Talon) passed(from, to *State) Places {
	if to.turnOversLeft < from.turnOversLeft {
		return t.ThisPass(from) | to.places&^to.Stock()
	}
	return t.ThisPass(from) &^ to.Stock()
}

// unrivalled is the steps to which these cards' coming out, and these cards' going up, are no rivals.
func (p *Postponed) unrivalled(out, up Set) StepSet {
	return p.Steps.Without(StepSet{Lay: out.Rivals() | up.Children(), Raise: out.Parents() | up.Twins()})
}

// barred is the steps that cannot yet be made, in a line from the postponing state that has brought out, raised and
// shown no more than these cards.
//
// If a rival left room for the step, the step could have come first, and that has lost. So in a win the rival uses up the
// card's last slot, and the card is laid only in a new one: when its other parent has shown, or its twin has gone up again.
// If 7♦ takes 8♠, then 7♥ waits on until 8♣ shows or 7♦ goes up. A king is spared this, since any column may give it a new
// slot. A card can go straight up without a slot, so for that the rival is enough.
func (p *Postponed) barred(out, up, shown Set) StepSet {
	unrivalled := p.unrivalled(out, up)
	hasNewSlot := Kings | shown.Paired().Children() | up.Twins()
	return StepSet{Lay: unrivalled.Lay | p.Steps.Lay&^hasNewSlot, Raise: unrivalled.Cards()}
}
