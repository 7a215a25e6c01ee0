package packed

// A Step is a move of one card, without the draws and hops that it needs. A bit above the card says where the card goes; the
// state knows where it comes from.
type Step uint8

const goesUp Step = 1 << 6

// Lay is the step that puts a head, a talon card or a foundation's top card into a slot.
func Lay(c Card) Step { return Step(c) }

// Raise is the step that puts a card on its foundation.
func Raise(c Card) Step { return Step(c) | goesUp }

// StepOf is Raise or Lay, chosen without a branch.
func StepOf(c Card, up bool) Step { return Step(c) | Step(Set(goesUp).If(up)) }

// Card is the card that moves.
func (s Step) Card() Card { return Card(s % goesUp) }

// GoesUp reports whether the card goes to its foundation.
func (s Step) GoesUp() bool { return s >= goesUp }

// Steps are the legal steps of a state, and what they were made from.
type Steps struct {
	StepSet
	Placeable StepSet // those that have a slot or a foundation to go to, whether or not the card can be picked up
	InReach   Places  // the talon cards that can be picked up
	ThisPass  Places  // those that need no turn-over
}

// Steps lists every legal step.
func (d *Deal) Steps(s *State) (steps Steps) {
	steps.Fill(d, s)
	return steps
}

// Fill is Deal.Steps without the copy. The slot rule is judged before counting what a head uncovers.
func (steps *Steps) Fill(d *Deal, s *State) {
	spare := s.Spare()
	steps.Placeable = StepSet{Lay: Slots(spare, s.Heads, s.Loose), Raise: s.Up.NextUp()}
	steps.ThisPass = d.Talon.ThisPass(s)
	steps.InReach = steps.ThisPass | d.Talon.nextPass(s)

	inReach := d.Talon.CardsAt(steps.InReach)
	movable := s.Heads | inReach
	if d.Rules.WorryBack {
		movable |= s.Up.Tops() &^ d.Safe(s.Up)
	}
	steps.StepSet = steps.Placeable.And(StepSet{Lay: movable, Raise: s.Showing()&spare | inReach})
}

// Play makes a legal step.
func (d *Deal) Play(s *State, step Step) {
	c := step.Card()
	switch {
	case s.Up.Has(c):
		s.Up ^= c.Set()
		s.cardsKey -= upKey[c.lane()]
	case !s.Loose.Has(c):
		d.takeOut(s, c)
	}
	if step.GoesUp() {
		s.Loose &^= c.Set()
		s.raise(c)
	} else {
		s.Loose |= c.Set()
	}
}

func (d *Deal) takeOut(s *State, c Card) {
	s.cardsKey += d.outKey[c]
	if s.Heads.Has(c) {
		s.Heads ^= c.Set() | d.nextHead[c]
		s.Loose |= d.nextRun[c]
		return
	}
	s.Talon ^= c.Set()
	d.Talon.take(s, d.PlaceOf(c))
}
