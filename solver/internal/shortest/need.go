package shortest

import "klondike/solver/internal/packed"

// This file says when a step needs an earlier one.
//
//	the earlier step     is needed by a step that
//	takes a head away    moves a card that it showed, or puts a child on one; or lays a king in the column that it left
//	raises a card        raises the next of its suit
//	raises a loose card  also: raises a parent, or puts a rival in its slot
//	brings a card back   puts a child on it, or brings back the card under it
//
// A child is put on a card by being laid or by hopping. Which of two twins it is put on is not asked, so some steps are
// called needed that are not. That costs only time.

// debts are the steps that no later step has needed yet, by their cards.
type debts struct {
	cards    packed.Set
	freed    packed.Set // those that were loose, and went up
	returned packed.Set // those that were brought back
}

func (d debts) with(e debts) debts {
	return debts{d.cards | e.cards, d.freed | e.freed, d.returned | e.returned}
}

// A demand is some steps and their hops, with the heads whose leaving they need.
type demand struct {
	packed.StepSet
	hops, covers packed.Set
}

func (g *game) demandOf(steps packed.StepSet, hops packed.Set) demand {
	return demand{steps, hops, g.covering(steps.Cards() | holders(steps.Lay|hops))}
}

// after is the debts that a demand leaves.
func (d debts) after(made demand) debts {
	put := made.Lay | made.hops
	paid := made.covers |
		made.Raise.Lower() |
		d.freed&(made.Raise.Children()|put.Rivals()) |
		d.returned&(put.Parents()|made.Lay.Higher())
	return debts{d.cards &^ paid, d.freed &^ paid, d.returned &^ paid}
}

// possible is the column steps that a leg can make, judging by an easy game on the columns alone.
func (g *game) possible(ending packed.StepSet, s *state, easy *packed.Relaxed) packed.StepSet {
	steps := packed.StepSet{Lay: easy.Out &^ s.Out() &^ g.Settled & easy.Placeable.Lay, Raise: easy.Up &^ easy.Retired}
	if !g.Rules.WorryBack {
		return steps
	}
	// A card comes back to hold a child, or so that the card under it can. Such a chain goes down the ranks, so it ends in a
	// child that is laid or hops, and is not itself coming back.
	put := steps.Lay | ending.Lay | (s.Loose|g.Settled)&(steps.Raise&^s.Up).Children()
	var returning packed.Set
	for more := put.Parents(); ; more = returning.Parents() | returning.Higher() {
		if more &= steps.Raise & easy.Placeable.Lay &^ returning; more == 0 {
			return packed.StepSet{Lay: steps.Lay | returning, Raise: steps.Raise}
		}
		returning |= more
	}
}

// neededFor is some steps, with those of the possible steps and hops that could be needed on the way to them. It
// follows the table backwards.
//
// A need can go round in a circle. A card must go up to free its parent, and first shows the lower card of its suit by
// being laid on that very parent. So any card that can possibly be laid counts as loose.
func (g *game) neededFor(steps, possible packed.StepSet, s *state) (needed demand) {
	loose := s.Loose | g.Settled | possible.Lay
	canReturn := (possible.Lay & (s.Up | possible.Raise)).If(g.Rules.WorryBack)
	canRise := possible.Raise & (^s.Up | canReturn)
	var used packed.Set
	for needed.StepSet = steps; ; steps = needed.StepSet {
		needed.hops = (needed.Raise &^ s.Talon).Children() & loose
		put := needed.Lay | needed.hops
		newlyUsed := (needed.Cards() | holders(put)) &^ used
		used, needed.covers = used|newlyUsed, needed.covers|g.covering(newlyUsed)

		leaving := needed.covers &^ s.Out()
		needed.Raise |= canRise & (leaving | needed.Raise.Lower() | needed.hops | loose&put.Rivals())
		needed.Lay |= possible.Lay&leaving | canReturn&(put.Parents()|(needed.Lay&canReturn).Higher())
		if needed.StepSet == steps {
			return needed
		}
	}
}

// milestone is the earliest steps that it can find of which a leg must make one on the way to its ending:
//   - a card goes up only after the lower ones of its suit;
//   - a card that only one parent could take is laid only after that parent shows;
//   - a covered card goes up or shows only after the head over it leaves.
//
// If there are none, it is the ending itself.
func (g *game) milestone(ending packed.StepSet, s *state, easy *packed.Relaxed) packed.StepSet {
	wanted := ending.Lay.Parents() & easy.Shown
	if ending.Raise != 0 {
		wanted = ending.Raise.First().Suit() & s.Up.NextUp()
		ending.Raise = wanted
	}
	if covered := ^(s.Out() | s.Heads | s.Talon); wanted.Len() == 1 && wanted&covered != 0 {
		head := g.column[wanted.First()] & s.Heads
		return packed.StepSet{Lay: head & easy.Placeable.Lay, Raise: head & easy.Up}
	}
	return ending
}

// holders is what these cards can be put on: their parents, and for a king a free column.
func holders(cards packed.Set) packed.Set {
	const freeColumn = packed.Deck + 1 // one bit of packed.FreeColumn will do
	return cards.Parents() | freeColumn.If(cards&packed.Kings != 0)
}

// covering is the heads whose leaving shows these cards.
func (g *game) covering(cards packed.Set) (heads packed.Set) {
	for cards &= g.covered; cards != 0; cards = cards.Rest() {
		heads |= g.cover[cards.First()]
	}
	return heads
}
