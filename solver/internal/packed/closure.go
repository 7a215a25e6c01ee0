package packed

// Hopeless reports whether a state is lost even in the Relaxed game. No real line has more cards up, at any time, than that
// game ends with, so the state is then lost.
func (d *Deal) Hopeless(s *State) bool {
	_, hopeless := d.WhyHopeless(s, &Postponed{})
	return hopeless
}

// WhyHopeless is Hopeless for a state with postponed steps. No win makes one of those before a rival, so the relaxed
// game need not either.
func (d *Deal) WhyHopeless(s *State, p *Postponed) (why Hopelessness, hopeless bool) {
	if !d.Uses(CutClosure) {
		return why, false
	}
	g := closer{postponed: *p}
	g.StopsWhenOut = true
	g.play(d, s, d.Goal)
	if d.Goal.MetBy(g.Out, g.Up) {
		return why, false
	}
	return Hopelessness{g.refused.lostBy(), g.refused.waited}, true
}

// A Hopelessness is what a hopeless state is lost by: a crowding, and whatever the postponed steps of some cards were lost by.
type Hopelessness struct {
	LostBy Crowding
	Waited Set
}

// Closure is the Relaxed game from a state, played to its end. In a deal with blanks, that bounds what can be done before
// another card shows.
func (d *Deal) Closure(s *State) Relaxed {
	var g closer
	g.play(d, s, EveryCard)
	g.Shown &= Deck
	return g.Relaxed
}

// Ceiling is the score of the closure from the start, which no line can beat.
func (d *Deal) Ceiling() Goal {
	if !d.Uses(CutClosure) {
		return EveryCard
	}
	end := d.Closure(&d.Start)
	return scoreOf(end.Out, end.Up)
}

// A closer plays the Relaxed game to its end, under the deal's limit on passes. It makes the postponed steps wait for their
// rivals, and notes why each step that it does not make was refused.
type closer struct {
	Relaxed
	postponed Postponed
	earlier   Events // those before this game began, which are no rivals
	refused   refusals
}

// play goes on until there is no step, but may stop once it has met the goal.
func (g *closer) play(d *Deal, s *State, goal Goal) {
	g.Start(d, s)
	g.Barred, g.earlier = g.postponed.forbidden(), Events{g.Out, g.Up}
	g.playColumns(d)
	if d.Talon.Limited {
		g.playPasses(d, s)
		return
	}
	var shortfalls Shortfalls
	g.StartTalon(d, s, &shortfalls)
	for !goal.MetBy(g.Out, g.Up) && g.TakeInReach(d, &shortfalls) {
		g.playColumns(d)
	}
	g.refused.inTalon(g.InReach)
}

func (g *closer) playColumns(d *Deal) {
	g.PlayColumns(d)
	for g.Placeable.Meets(g.Barred) && g.liftBars() {
		g.PlayColumns(d)
	}
	g.refused.inColumns(&g.Relaxed)
}

// liftBars frees the postponed steps that have had their rivals, and reports whether there were any.
func (g *closer) liftBars() bool {
	before := g.Barred
	g.Barred = g.postponed.barred(g.Out&^g.earlier.Out, g.Up&^g.earlier.Up, g.Shown)
	return g.Barred != before
}

// playPasses plays with limited passes, draw by draw, so that a card must have somewhere to go while it is on top.
func (g *closer) playPasses(d *Deal, s *State) {
	left := g.playPass(d, s.places, d.Talon.ThisPass(s))
	if s.turnOversLeft == 0 {
		return
	}
	var shortfalls Shortfalls
	d.Talon.Shortfalls(&shortfalls, s.places)
	for n := s.turnOversLeft; n > 0 && left != 0; n-- {
		left = g.playPass(d, left, shortfalls.laterPassTops(left))
	}
}

// playPass plays one pass, in which the draws end at the tops. It returns the cards that are still left.
// The columns can wait until a card has nowhere to go, since no step of this game spoils another. They must be played
// before a card is refused, and again at the end, so that the next pass begins with all that this one has freed.
func (g *closer) playPass(d *Deal, left, tops Places) Places {
	played := left // when the columns were last played
	for ; tops != 0; tops = tops.Rest() {
		for waste := left & tops.UpTo(); waste != 0; {
			top := waste.lastIndex()
			card := d.Talon.Cards[top].Set()
			if card&g.open().Cards() != 0 {
				waste ^= 1 << top
				left ^= 1 << top
				g.take(card)
				continue
			}
			if played == left {
				g.refused.inTalon(card)
				break
			}
			played = left
			g.playColumns(d)
		}
	}
	if played != left {
		g.playColumns(d)
	}
	return left
}
