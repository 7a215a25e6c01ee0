package proof

import (
	"errors"
	"fmt"
	"slices"

	"klondike/engine"
)

// checkLock checks that a game cannot make the line's steps in turn. With worry-back, there may be room for each of them with
// some foundations, and yet no way to get from those of one step to those of the next.
//
// Say that 7♣ needs a red eight to lie on, and that there is room for only one red eight. Then the eights can be neither both
// up nor both down, so they cannot change places. 9♦ can go up, or 9♥, but not one after the other.
//
// The check follows every choice of foundations that the game could have. They change by one card at a time, and always leave
// room. If no choice is left for some step, there is no such game.
func (g *Game) checkLock(line *Line) error {
	if err := g.checkChain(line); err != nil {
		return err
	}
	choices, done := []Cards{g.StartUp}, Events{}
	for i, step := range line.Steps {
		m := g.Unmade(nil)
		for _, later := range line.Steps[i:] {
			_, after := line.around(later)
			g.ruleOut(&m, after.With(later))
		}
		m.Done = done
		choices = g.Room(&m).spread(choices)

		before, _ := line.around(step)
		m.Done = done.Or(before)
		room, c := g.Room(&m).during(step), step.Card()
		choices = slices.DeleteFunc(choices, func(up Cards) bool {
			return !room.allows(up) || step.IsUp() && Lower(c)&^up != 0 || step == Goal && up.Len() < g.Goal
		})
		if len(choices) == 0 {
			return nil
		}
		if step.IsUp() {
			for j := range choices {
				choices[j] |= Only(c)
			}
		}
		done = m.Done.With(step)
		done.Out |= done.Up & g.Movable // a card that has gone up has come out
	}
	return errors.New("the foundations can get from each of its steps to the next")
}

// checkChain makes sure that a game with the line's orders does make its steps, in turn, on its way to the goal.
func (g *Game) checkChain(line *Line) error {
	for i, step := range line.Steps {
		var needed []Order
		if !g.HasEvent(step) || !step.IsOut() && !step.IsUp() && step != Goal || slices.Contains(line.Steps[:i], step) {
			return fmt.Errorf("%q cannot be a step of this lock", stepName(step))
		}
		if step.IsOut() { // or else the card might go straight up
			needed = append(needed, Order{step, Up(step.Card())})
		}
		if i+1 < len(line.Steps) {
			needed = append(needed, Order{step, line.Steps[i+1]})
		} else if step != Goal && g.Goal < engine.DeckSize { // a win makes every event, but a lower goal may come first
			needed = append(needed, Order{step, Goal})
		}
		for _, o := range needed {
			if !slices.Contains(line.Orders, o) {
				return fmt.Errorf("its steps need the order %v", o)
			}
		}
	}
	return nil
}

// allows reports whether there is room with just these cards up.
func (r *Room) allows(up Cards) bool {
	return up&^r.MayBeUp == 0 && r.homeless(r.Holders&^up, r.Takers&^up) == 0
}

// spread is all the foundations that can be reached from these, by one card after another going up or coming back.
func (r Room) spread(from []Cards) (reached []Cards) {
	const heights = engine.King + 1
	var tried [heights][heights][heights][heights]bool
	try := func(up Cards) {
		height := func(suit engine.Suit) int { return (up & (clubs << suit)).Len() }
		wasTried := &tried[height(engine.Clubs)][height(engine.Diamonds)][height(engine.Hearts)][height(engine.Spades)]
		if !*wasTried && r.allows(up) {
			reached = append(reached, up)
		}
		*wasTried = true
	}
	for _, up := range from {
		try(up)
	}
	for i := 0; i < len(reached); i++ { //nolint:intrange // it grows
		up := reached[i]
		for suit := range engine.Suit(engine.NumSuits) {
			top := engine.Rank((up & (clubs << suit)).Len())
			try(up | Only(engine.NewCard(top+1, suit)))
			try(up &^ Only(engine.NewCard(top, suit)))
		}
	}
	return reached
}
