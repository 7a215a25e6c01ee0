package shortest

import "klondike/solver/internal/packed"

// A safe card is one that is no use in the columns (packed.Deal.Safe). Say that 6♥, 4♦ and both black fives are up, which
// makes 7♥ safe. Sending it up at once keeps a win, and makes the win no longer: a move that would have laid 6♠ on it sends
// 6♠ up instead, and so saves a move later. The four cuts here rest on that.

// raiseSafe sends up the safe column cards, and appends the steps to the line (cutSafeUp). The lowest goes first, so if 6♠
// lies on 7♥ already, it goes up and need not hop. A talon card is left alone, since it may be many draws away.
func (g *game) raiseSafe(s *state, line []packed.Step) []packed.Step {
	for {
		safe := g.Forced(&s.State) &^ s.Talon
		if safe == 0 || !g.uses(cutSafeUp) {
			return line
		}
		line = append(line, packed.Raise(safe.First()))
		g.play(s, packed.Raise(safe.First()))
	}
}

// notLayingSafe drops the steps that lay a safe card which could go up, or is up (cutSafeNotLaid). Laying 7♥ on 8♠ costs a
// move, and uncovers no more than raising it does.
func (g *game) notLayingSafe(steps packed.StepSet, s *state, safe packed.Set) packed.StepSet {
	steps.Lay &^= (safe & (steps.Raise | s.Up)).If(g.uses(cutSafeNotLaid))
	return steps
}

// safeFirst keeps only the raising of the lowest safe card, if that is among the steps (cutSafeFirst). A leg that could
// raise 7♥ or lay J♦ loses nothing by raising 7♥ first, and any step that served only to raise it later can be put off.
// If 6♠ lies on 7♥, it is safe and needed too, and lower. A card whose last step is not needed yet is left to cutWasted.
func (g *game) safeFirst(steps packed.StepSet, s *legSoFar, safe packed.Set) packed.StepSet {
	if first := (steps.Raise & safe &^ s.unneeded.cards).Lowest(); first != 0 && g.uses(cutSafeFirst) {
		return packed.StepSet{Raise: first}
	}
	return steps
}

// worthDrawingTo is the talon cards in reach, but in Draw 1 none beyond a safe card that can go up (cutSafeInTalon). A line
// that draws past 7♥ to reach J♣ can raise 7♥ on the way. That costs no move, and a talon with a card fewer needs no more
// draws or passes. In Draw 3 it would change which cards end the later draws, so there the cut does not hold.
func (g *game) worthDrawingTo(s *state) packed.Set {
	places := g.Talon.InReach(&s.State)
	if g.Rules.Draw == 1 && g.uses(cutSafeInTalon) {
		thisPass, safe := g.Talon.ThisPass(&s.State), g.PlacesOf(s.Talon&s.Up.NextUp()&g.Safe(s.Up))
		if ahead := safe & thisPass; ahead != 0 {
			places = thisPass & ahead.UpTo()
		} else {
			places &= thisPass | safe.UpTo()
		}
	}
	return g.Talon.CardsAt(places)
}
