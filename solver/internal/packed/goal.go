package packed

import "klondike/engine"

// A Goal is how many cards a line must have on the foundations at one time. Throughout the solver, a line that meets
// the Deal's goal is a win, and a state that has no such line is lost.
//
// A state that is lost is lost for any higher goal too. So the goal may be raised in the middle of a search or a proof,
// and all that they have learned still holds.
type Goal int

// EveryCard is the goal of the game itself.
const EveryCard Goal = engine.DeckSize

// MetBy reports whether a line has met the goal once these cards are out, and these up. When every card is out, the
// lowest can always go up.
func (g Goal) MetBy(out, up Set) bool { return out == Deck || up.Len() >= int(g) }

// ScoreOf is the Score at the end of a legal line.
func (d *Deal) ScoreOf(line []Step) Goal {
	s := d.Start
	for _, step := range line {
		d.Play(&s, step)
	}
	return s.Score()
}

// Score is the highest goal that the state meets.
func (s *State) Score() Goal { return scoreOf(s.Out(), s.Up) }

func scoreOf(out, up Set) Goal { return Goal((up | Deck.If(out == Deck)).Len()) }
