package packed

// The crowding cut (CutCrowding) learns from a loss that the move before it was not to blame.
//
// A move in the columns can do only one kind of harm: it uses up room. Laying 7♥ on 8♠ takes a slot that 7♦ might have
// had. Now say that the search lays 7♥ and loses in every line, and that in none of them was a red seven short of a
// slot, or a black eight kept down by one. Then 7♥ was in nobody's way. Playing it later, or never, cannot do better, so
// the position before it is lost too, and its other steps need no search.
//
// To know that, every loss comes with the cards whose need for room made a difference to it.

// A Crowding is those cards. A card is in it with its twin, and a king with all the kings, since they share their slots.
//
// It stands for a lenient game, in which the slot rule binds only those cards. Any other card can be laid as soon as
// one of its parents has shown or gone up (a king, as soon as a column has no head), and never keeps a parent from
// going up. A state is *lost by* a crowding if it is lost in that game. It is then lost by any larger crowding, and
// in the real game.
//
// So a state is lost by the union of what its steps are lost by, and of Crowded, which leaves the lenient game no step
// that the real one lacks. The argument for Safe holds in a lenient game too, so forced steps add nothing.
type Crowding Set

// AllCrowded is the real game. It also stands for a loss that is not yet proved, because some worker has still to
// finish it, and so nothing may be built on it. No union of other crowdings equals it.
const AllCrowded = ^Crowding(0)

func crowdingOf(cards Set) Crowding { return Crowding(cards | cards.Rivals()) }

// crowding is the cards that have less room after the step: a laid card's own pair, or a raised card's children.
func (s Step) crowding() Crowding {
	if s.GoesUp() {
		return Crowding(s.Card().Set().Children())
	}
	return crowdingOf(s.Card().Set())
}

// lenientSlots is the cards that would find a place if the slot rule bound none of them.
func lenientSlots(showingOrUp, heads Set) Set { return Slots(showingOrUp.WithTwins(), heads, 0) }

// Crowded is the cards for whose room the slot rule forbids a step: those that cannot be laid, and those that keep a
// parent from going up. Of the talon it looks at the given cards, but not at a safe one that can go up, since laying
// that is never better.
func (d *Deal) Crowded(s *State, talon Set) Crowding {
	spare, next := s.Spare(), s.Up.NextUp()
	movable := s.Heads | talon&^(next&d.Safe(s.Up))
	shutOut := movable & lenientSlots(s.Showing()|s.Up, s.Heads) &^ Slots(spare, s.Heads, s.Loose)
	return crowdingOf(shutOut | (next & s.Showing() &^ spare).Children())
}

// PlayedNoPart reports whether a step that was lost by this crowding took room from none of its cards. If so, every line
// that puts the step off is lost by the same crowding, and need not be searched.
//
// The step takes room only from cards that the lenient game does not bind, and otherwise it shows cards, frees slots or
// builds a foundation. So a win of that game that put the step off would still be a win with the step made first, and
// there is none. Under worry-back a step can be undone and play has cycles, so the cut is off.
//
// A win of a lower Goal may put the step off for ever. It is still one after the step, which takes no card down.
func (d *Deal) PlayedNoPart(step Step, lostBy Crowding) bool {
	return lostBy&step.crowding() == 0 && d.canBuildOn(lostBy) && d.Uses(CutCrowding)
}

func (d *Deal) canBuildOn(lostBy Crowding) bool { return lostBy != AllCrowded && !d.Rules.WorryBack }

// A Delay is the lines that put off a card's step, and would have the same talon cards in reach had they made it first.
type Delay struct {
	Always  bool   // every line
	Passing Places // those that draw past the card, to take one of these
}

// Delay says which lines could as well begin with a legal step of this card.
//
// A column card leaves the talon as it is, and a talon without order has every card in reach. Otherwise, a card that is
// taken as it comes to the top of the waste changes no later draw of that pass, and only uncovers the cards under it sooner.
// But it regroups the draws of the passes to come. So only the last pass will do, or any pass of Draw 1, which has no groups
// (CutAnyPass). Take this last pass in Draw 3:
//
//	waste 5♦ 8♣    stock 4♣ 9♦ K♠ | 2♥ J♣ 6♦      the bar is where a draw ends
//
// Every line could begin with 8♣. A line that begins with 6♦ draws past K♠, and could take it on the way. But one that
// begins with 8♣ could not begin with K♠, which would bury it.
func (d *Deal) Delay(s *State, c Card) Delay {
	t := &d.Talon
	if !s.Talon.Has(c) || !t.Ordered {
		return Delay{Always: true}
	}
	hasNoGroups := t.draw == 1 && d.Uses(CutAnyPass)
	if !t.Limited || s.turnOversLeft > 1 && !hasNoGroups {
		return Delay{}
	}
	place, thisPass := d.PlaceOf(c), t.ThisPass(s)
	switch {
	case place&thisPass == 0: // it takes a turn-over, and so do they
		return Delay{Passing: place.After() &^ thisPass}
	case s.turnOversLeft == 0 || hasNoGroups:
		return Delay{Always: place&s.Stock() == 0, Passing: place.After() | ^thisPass}
	}
	return Delay{}
}
