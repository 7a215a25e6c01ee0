package proof

import (
	"fmt"

	"klondike/engine"
)

// checkCase checks that the line's steps are never made, and that the goal is never reached.
//
// Take a game with the line's orders, and the first time that it does any of those things. Until then it has made none of
// the steps. So it is enough to look at each by itself, and find an obstacle to it while all the others are still unmade.
//
// In seed 5003, suppose that 8♠ comes out before 8♣, and claim that 8♣ is never laid or raised. Until it is, 6♣, 6♠ and 9♥
// stay under it. It cannot be raised, for want of 6♣. Nor can 8♠, which is out, and so needs the one red nine that is left. So
// there is no room to lay 8♣ either.
func (g *Game) checkCase(line *Line) error {
	for _, step := range line.Steps {
		isComingBack := step.IsOut() && g.StartUp.Has(step.Card())
		if !g.HasEvent(step) && !isComingBack {
			return fmt.Errorf("%q is no step of this game", stepName(step))
		}
	}
	unmade := g.Unmade(line.Steps)
	for _, step := range line.Steps {
		if g.IsPossible(line, &unmade, step) {
			return fmt.Errorf("nothing rules out %q", stepName(step))
		}
	}
	if g.IsPossible(line, &unmade, Goal) {
		return fmt.Errorf("nothing keeps %d cards from going up", g.Goal)
	}
	return nil
}

// A Moment is what is certain just before a step. Whatever is not certain is taken to favour the step.
type Moment struct {
	Done   Events // must have happened
	NotYet Events // cannot have happened
	Unlaid Cards  // cannot have been laid
	Hidden Cards  // lies under a card that has not come out
}

// Unmade is any moment at which none of these steps has been made.
func (g *Game) Unmade(steps []Step) Moment {
	var all Events
	for _, step := range steps {
		all = all.With(step)
	}
	m := Moment{Unlaid: all.Out}
	g.ruleOut(&m, Events{Up: all.Up, Turns: all.Turns}.With(Goal))
	return m
}

// ruleOut adds events that have not happened, with all that follows from that.
func (g *Game) ruleOut(m *Moment, events Events) {
	m.NotYet.Up |= events.Up
	m.NotYet.Turns |= events.Turns | -events.Turns // the earliest of them, and every later bit
	for staying := events.Out &^ m.NotYet.Out; ; {
		for c := range staying.All {
			m.Hidden |= g.Under[c]
		}
		m.NotYet.Out |= staying
		m.NotYet.Up = (m.NotYet.Up | m.NotYet.Out | m.Hidden).AndHigher()

		// A card stays where it is if it is hidden, or has been neither laid nor raised.
		staying = (m.Hidden | m.Unlaid&m.NotYet.Up) & g.Movable &^ m.NotYet.Out
		if staying == 0 {
			return
		}
	}
}

// A Way is one way to make a step. A card can be laid from its place, or back from its foundation. It can go up from its
// place, or from a column that it is loose in.
type Way bool

// The ways. A turn-over and the goal have only the first.
const (
	FromItsPlace  Way = true
	FromElsewhere Way = false
)

// An Obstacle is a reason why a step cannot be made in some way.
type Obstacle uint8

// The obstacles.
const (
	None       Obstacle = iota
	NotThere            // the card cannot be where this way would take it from
	Buried              // the card is hidden, or a lower card of its suit is not up
	Waiting             // something that the orders put before the step cannot have happened
	NoRoom              // see Crowded
	OutOfReach          // the card is in the talon, and cannot be on top of the waste
	TooFewUp            // for the goal
)

// IsPossible is false only if the step cannot be the first of a case's steps to be made. Unmade is for those steps.
func (g *Game) IsPossible(line *Line, unmade *Moment, step Step) bool {
	m := *unmade
	if g.Obstacle(line, &m, step, FromItsPlace) == None {
		return true
	}
	m = *unmade
	return g.Obstacle(line, &m, step, FromElsewhere) == None
}

// Obstacle looks at one way to make a step. It first narrows the moment to the time of that step.
func (g *Game) Obstacle(line *Line, m *Moment, step Step, way Way) Obstacle {
	c, isCard := step.Card(), step.IsOut() || step.IsUp()
	switch {
	case isCard && way == FromItsPlace && !g.Movable.Has(c), !isCard && way == FromElsewhere:
		return NotThere
	case step.IsOut() && way == FromElsewhere: // coming back is no event, so the orders say nothing about it
		if !g.Rules.WorryBack || m.NotYet.Up.Has(c) {
			return NotThere
		}
	case step.IsUp() && way == FromItsPlace: // nothing comes between its two events
		g.narrow(line, m, Out(c))
		m.Done.Up &^= Only(c)
		g.narrow(line, m, step)
	default:
		g.narrow(line, m, step)
	}

	switch {
	case step.IsUp() && way == FromElsewhere && m.NotYet.Out.Has(c):
		return NotThere
	case isCard && m.Hidden.Has(c), step.IsUp() && m.NotYet.Up&Lower(c) != 0:
		return Buried
	case m.Done.meets(m.NotYet):
		return Waiting
	case step == Goal && engine.DeckSize-m.NotYet.Up.Len() < g.Goal:
		return TooFewUp
	case g.Crowded(m, step) != 0:
		return NoRoom
	case isCard && way == FromItsPlace && g.InTalon.Has(c) && !g.InReach(line, m, c):
		return OutOfReach
	}
	return None
}

// narrow adds what the orders say about the moment just before an event.
func (g *Game) narrow(line *Line, m *Moment, e Event) {
	before, after := line.around(e)
	m.Done = m.Done.Or(before)
	g.ruleOut(m, after.With(e))
}
