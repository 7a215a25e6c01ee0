package shortest

import "klondike/solver/internal/packed"

// A leg makes only the column steps that a later step of it needs. Say that it ends by laying 6♦ on 7♣, which lies under 9♥.
// Then laying 9♥ is needed. Laying J♦ on Q♣ may be legal too, but if the leg uses nothing that this uncovers, it can wait.
//
//	this step                is needed by a later one that
//	takes 9♥ off 7♣          moves 7♣ or puts a child on it. Had 9♥ left its column empty: lays a king
//	raises 9♥                raises 10♥
//	raises 9♥, once loose    also: raises a black ten, or puts 9♦ in its slot. Were it a king: lays any king
//	brings 9♥ back           puts a child on it, or brings 8♥ back
//
// A child is put on a card by being laid or by hopping. Which of two twins it is put on is not asked, so some steps are
// called needed that are not. That costs only time.
//
// Some shortest win has only needed steps. Take any, and in one of its legs the latest step that is not needed: J♦ onto Q♣.
// Leave J♦ where it was. There it takes no slot that is wanted, hides no card that is used, and holds children as well as
// anywhere, so the rest of the leg stays legal. J♦ does not move again in the leg, or this would save a move. So lay it just
// after the leg, which gives the same position at the same cost. Repeat that until every step of the leg is needed.
//
// This file looks ahead, to find which steps might be needed. wasted.go looks back, to check that those made were.

// needs is some steps, with the children that hop for them, and the heads that must have left before them.
type needs struct {
	packed.StepSet
	hops, heads packed.Set
}

func (g *game) needsOf(steps packed.StepSet, hops packed.Set) needs {
	return needs{steps, hops, g.headsCovering(steps.Cards() | holders(steps.Lay|hops))}
}

// holders is what these cards can be put on: their parents, and for a king a free column, for which one bit will do.
func holders(cards packed.Set) packed.Set {
	return cards.Parents() | packed.FreeColumn.Lowest().If(cards&packed.Kings != 0)
}

// headsCovering is the heads whose leaving shows these cards.
func (g *game) headsCovering(cards packed.Set) (heads packed.Set) {
	for cards &= g.covered; cards != 0; cards = cards.Rest() {
		heads |= g.headsOver[cards.First()]
	}
	return heads
}

// playColumns plays the relaxed game without the talon. That makes every step that a leg could, so if it never shows a
// black seven, no leg ends by laying 6♦, and none is looked for (cutImpossible).
func (g *game) playColumns(s *state) packed.Relaxed {
	if !g.uses(cutImpossible) {
		all := packed.Deck &^ s.Talon
		return packed.Relaxed{Out: all, Up: all, Shown: all, Placeable: packed.BothSteps(packed.Deck)}
	}
	relaxed := g.startRelaxed(s)
	relaxed.PlayColumns(&g.Deal)
	return relaxed
}

// possibleSteps is the column steps that the relaxed game made, but for the bringing back of cards that nothing can need.
//
// 8♥ comes back to hold 7♠, or so that 7♥ can come back to hold 6♣. Such a chain goes down the ranks, so it ends in a child
// that is laid or hops, and is not itself coming back. This follows the chains up from those children (part of cutNeeded).
func (g *game) possibleSteps(last packed.StepSet, s *state, relaxed *packed.Relaxed) packed.StepSet {
	heads := relaxed.Out &^ s.Out() &^ g.Settled
	steps := packed.StepSet{Lay: heads & relaxed.Placeable.Lay, Raise: relaxed.Up &^ relaxed.Retired}
	if !g.Rules.WorryBack {
		return steps
	}
	canReturn := steps.Raise & relaxed.Placeable.Lay
	canHop := (s.Loose | g.Settled) & (steps.Raise &^ s.Up).Children()
	returning := canReturn & (steps.Lay | last.Lay | canHop).Parents()
	for before := packed.Set(0); returning != before; {
		before = returning
		returning |= canReturn & (returning.Parents() | returning.Higher())
	}
	steps.Lay |= returning | canReturn.If(!g.uses(cutNeeded))
	return steps
}

// neededFor is some steps, with all the possible ones that might be needed on the way to them (cutNeeded). It reads the list
// at the top of this file from right to left, over and over, until that adds no step.
//
// A card that might be laid counts as loose, since a leg can create its own need. To raise 8♠, it may first lay 7♥ on 8♠,
// which uncovers 6♥. Then 6♥ and 7♥ must go up to free 8♠ again, so every one of those steps is needed.
func (g *game) neededFor(steps, possible packed.StepSet, s *state) needs {
	loose := s.Loose | g.Settled | possible.Lay
	canReturn := (possible.Lay & (s.Up | possible.Raise)).If(g.Rules.WorryBack)
	canGoUp := possible.Raise & (^s.Up | canReturn)
	var used, heads packed.Set
	for {
		hops := (steps.Raise &^ s.Talon).Children() & loose
		put := steps.Lay | hops
		newlyUsed := (steps.Cards() | holders(put)) &^ used
		used |= newlyUsed
		heads |= g.headsCovering(newlyUsed)

		leaving := heads &^ s.Out()
		makingRoom := hops | loose&put.Rivals()
		comingBack := put.Parents() | (steps.Lay & canReturn).Higher()
		more := steps.Or(packed.StepSet{
			Lay:   possible.Lay&leaving | canReturn&comingBack,
			Raise: canGoUp & (leaving | steps.Raise.Lower() | makingRoom),
		})
		if more == steps {
			return needs{steps, hops, heads}
		}
		steps = more
	}
}

// nextUnavoidable is the earliest step that it can find which a leg must make on the way to its last, or else that last step.
//   - To raise 5♣ when 2♣ is up, the leg must raise 3♣.
//   - To lay 6♦ when 7♣ is the only black seven that could show, it must uncover 7♣.
//   - If that 3♣ or 7♣ is covered, the head of its column must leave. That is a choice of two steps: to lay it or to raise it.
//
// The argument at the top asks nothing of a leg's last step but that the leg makes it. So it holds for this step too: what
// only 4♣ needs can wait until 3♣ is up. That leaves far fewer orders to try (cutUnavoidable).
func (g *game) nextUnavoidable(last packed.StepSet, s *state, relaxed *packed.Relaxed) packed.StepSet {
	if !g.uses(cutUnavoidable) {
		return last
	}
	next, wanted := last, last.Lay.Parents()&relaxed.Shown
	if last.Raise != 0 {
		wanted = last.Raise.First().Suit() & s.Up.NextUp()
		next.Raise = wanted
	}
	if covered := ^(s.Out() | s.Heads | s.Talon); wanted.Len() == 1 && wanted&covered != 0 {
		head := g.columnOf[wanted.First()] & s.Heads
		return packed.StepSet{Lay: head & relaxed.Placeable.Lay, Raise: head & relaxed.Up}
	}
	return next
}
