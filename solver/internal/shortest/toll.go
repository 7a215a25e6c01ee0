package shortest

import (
	"slices"

	"klondike/solver/internal/packed"
)

// Laying a card costs a move that going straight up does not. To count how many cards a win must lay, we look for sets of
// cards such that it must lay at least one card of each set. Such a set is a toll. Planners call it a landmark.
//
//	J♥  J♠  J♣      three columns, with each queen lying over a jack
//	Q♠  Q♥  Q♣      the four kings are in the stock, and all the other cards are up
//
// This position has three tolls:
//
//	Q♣          It cannot go up before J♣, which it covers. So it must be laid.
//	Q♠ or Q♥    Each covers the jack that the other waits for. So one must be laid, though either might do.
//	K♥ or K♦    Q♣ can be laid only on a red king, so one of those must be laid first.
//
// No card is in two tolls, so no move counts for two, and each toll adds one move to the bound (cutTolls).

// tolls are those that are known at a state. They are costly to find, but a toll holds until one of its cards is laid. So a
// state takes over what is left of those at the start of its leg, and looks only for more.
type tolls struct {
	singles packed.Set    // each of these cards is a toll by itself
	larger  [8]packed.Set // the other tolls, and then empty sets
}

func (t *tolls) count() length {
	n := t.singles.Len()
	for _, toll := range &t.larger {
		n += packed.OneIf(toll != 0)
	}
	return length(n)
}

func (t *tolls) cards() packed.Set { return t.containing(packed.Deck) }

// containing is all the cards of the tolls that contain one of these.
func (t *tolls) containing(cards packed.Set) packed.Set {
	all := t.singles & cards
	for _, toll := range &t.larger {
		all |= toll.If(toll&cards != 0)
	}
	return all
}

// add forgets a toll that there is no room for, which only weakens later bounds.
func (t *tolls) add(toll packed.Set) {
	if toll.Len() <= 1 {
		t.singles |= toll
	} else if free := slices.Index(t.larger[:], 0); free >= 0 {
		t.larger[free] = toll
	}
}

// after is the tolls that are left once some cards have been laid, and others can be laid no more.
func (t *tolls) after(laid, gone packed.Set) tolls {
	left := tolls{singles: t.singles &^ laid}
	for _, toll := range &t.larger {
		if toll != 0 && toll&laid == 0 {
			left.add(toll &^ gone)
		}
	}
	return left
}

// findTolls gives a state up to so many more tolls. It returns how many it found, or never if the state has no win.
//
// It plays the relaxed game, but lets it lay only the cards of the tolls that it has. If that gets stuck, a real win must
// get further, and can do so only by laying a card that was barred and had a slot. So those cards are a new toll, and
// overlap no other. They are then allowed too, and the game goes on.
func (g *game) findTolls(n *legEnd, most length) (found length) {
	var talon packed.Shortfalls
	relaxed := g.startRelaxed(&n.state)
	relaxed.StartTalon(&g.Deal, &n.State, &talon)
	relaxed.Barred.Lay, relaxed.StopsWhenOut = packed.Deck&^n.tolls.cards(), true
	for ; found < most && !g.playsToWin(&relaxed, &talon); found++ {
		toll := g.smallToll(relaxed, &talon)
		if toll == 0 {
			return never
		}
		n.tolls.add(toll)
		relaxed.Barred.Lay &^= toll
	}
	return found
}

// smallToll is a toll of a game that is stuck, or nothing if it stays stuck whatever it may lay. A small toll leaves more
// cards for the next, so this first allows every card that does not let the game win. In the example, with Q♣ a toll
// already, it can allow all four kings. The game is then stuck for want of Q♠ or Q♥ alone.
func (g *game) smallToll(stuck packed.Relaxed, talon *packed.Shortfalls) (toll packed.Set) {
	for untried := onlyBarred(&stuck); untried != 0; untried = onlyBarred(&stuck) &^ toll {
		card, trial := untried.Lowest(), stuck
		trial.Barred.Lay &^= card
		if g.playsToWin(&trial, talon) {
			toll |= card
		} else {
			stuck = trial
		}
	}
	return toll
}

// onlyBarred is the cards that can be picked up and have a slot, and so would be laid if they were not barred.
func onlyBarred(r *packed.Relaxed) packed.Set {
	return (r.Heads | r.InReach | r.Unshown()) & r.Placeable.Lay & r.Barred.Lay
}

// startRelaxed begins the relaxed game at a state. No safe card comes back in it, as none does in a leg (cutSafeNotLaid).
// So a win that wastes moves on bringing one back may get round a toll, but a shortest win cannot.
func (g *game) startRelaxed(s *state) (r packed.Relaxed) {
	r.Start(&g.Deal, &s.State)
	if g.Rules.WorryBack && g.uses(cutSafeNotLaid) {
		r.Retired = s.Up & g.Safe(s.Up)
	}
	return r
}

// playsToWin plays the relaxed game on, with any number of passes, and reports whether the target is reached.
func (g *game) playsToWin(r *packed.Relaxed, talon *packed.Shortfalls) bool {
	r.PlayColumns(&g.Deal)
	for !r.Reaches(g.target) && r.TakeInReach(&g.Deal, talon) {
		r.PlayColumns(&g.Deal)
	}
	return r.Reaches(g.target)
}
