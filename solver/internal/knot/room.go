package knot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/proof"
)

// noRoom says which cards need a place, and why there are too few. With worry-back there may be several such groups, each of
// which would have to come down to make room for the last.
func (f *facts) noRoom(step proof.Step) string {
	crowded := f.game.Crowded(&f.moment, step)
	if c := f.card; step.IsOut() && crowded == proof.Only(c) && c.Rank() != engine.King {
		return fmt.Sprintf("needs a %s, but %s", kind(lowest(proof.Parents(c))), list(f.missingParents(c, step), "and"))
	}
	if c := f.card; step.IsOut() && crowded == proof.Only(c) {
		return "needs an empty column, but none is free until " + list(f.blockedColumns(engine.NumColumns), "or") + " moves"
	}
	var reasons []string
	for left := crowded; left != 0; {
		group := left & proof.Twins(lowest(left))
		if lowest(left).Rank() == engine.King {
			group = left
		}
		reasons = append(reasons, f.shortage(group, crowded, step))
		left &^= group
	}
	words := "cannot begin, since "
	if step.IsOut() {
		words = "has no room to move: "
	} else if step.IsUp() {
		words = "has no room to go up: "
	}
	return words + strings.Join(reasons, "; ")
}

// shortage is about some twins, or some kings.
func (f *facts) shortage(group, crowded proof.Cards, step proof.Step) string {
	var takers, lacks []string
	for c := range group.All {
		if c == f.card {
			takers = append(takers, braced(c))
		} else {
			takers = append(takers, braced(c)+" ("+f.takesRoom(c, crowded)+")")
		}
	}
	first, words := lowest(group), list(takers, "and")+inNumber(group, " would need ", " would each need ")
	if first.Rank() == engine.King {
		words += "a column"
		enough := engine.NumColumns + 1 - group.Len()
		if f.game.Rules.WorryBack { // the kings need not all be down at once
			enough = engine.NumColumns
		}
		if blocked := f.blockedColumns(enough); len(blocked) > 0 {
			lacks = []string{fmt.Sprintf("%d are in use until %s can move", len(blocked), list(blocked, "or"))}
		}
	} else {
		words, lacks = words+"a "+kind(lowest(proof.Parents(first))), f.missingParents(first, step)
	}
	if len(lacks) == 0 {
		return words
	}
	return words + ", but " + list(lacks, "and")
}

// missingParents says why each parent that cannot hold a child cannot.
func (f *facts) missingParents(child engine.Card, step proof.Step) (reasons []string) {
	holders, parents := f.game.Room(&f.moment).Holders, proof.Parents(child)
	var whys []string
	for parent := range parents.All {
		var why string
		switch wentUp := (f.game.StartUp | f.moment.Done.Up).Has(parent); {
		case step.IsUp() && (proof.Only(f.card) | proof.Lower(f.card)).Has(parent):
			why = "would be up"
		case wentUp && !f.game.Rules.WorryBack:
			why = "has gone up"
		case holders.Has(parent):
			continue
		case f.moment.Hidden.Has(parent):
			why = f.whyHidden(parent)
		case f.game.StartUp.Has(parent):
			f.rely(proof.Out(parent))
			why = "has yet to come back down"
		case f.later.Out.Has(parent):
			why = "moves only later"
		default:
			f.rely(proof.Out(parent))
			why = "has yet to reach a column"
		}
		reasons, whys = append(reasons, braced(parent)+" "+why), append(whys, why)
	}
	if len(whys) == 2 && whys[0] == whys[1] {
		return []string{cards(parents, "and") + " both " + plural(whys[0])}
	}
	return reasons
}

// takesRoom says why a card needs a place in the columns.
func (f *facts) takesRoom(c engine.Card, crowded proof.Cards) string {
	var words string
	switch under := f.lyingOn(c); {
	case f.game.StartUp.Has(c):
		words = "which"
	case !f.game.Settled.Has(c):
		words = "which has moved by then, and"
	case under == engine.Unseen:
		words = "which starts at the bottom of a column, and"
	default:
		words = "which starts on " + braced(under) + ", and"
	}
	if f.moment.NotYet.Up.Has(c) {
		return words + " " + cmp.Or(f.whyNotYet(proof.Up(c)), "is not up yet")
	}

	// With worry-back, a card that could be up is down to hold a child, or because a lower card of its suit is down.
	lowerDown := proof.Only(f.card) & proof.Lower(c)
	for child := range crowded.All {
		if proof.Parents(child).Has(c) {
			return words + " would be down to hold " + braced(child)
		}
		lowerDown |= proof.Parents(child) & proof.Lower(c)
	}
	return words + " cannot be up while " + cards(lowerDown, "or") + " is down"
}

// lyingOn is the card directly under a column card, if there is one.
func (f *facts) lyingOn(c engine.Card) engine.Card {
	for _, column := range f.position.Columns {
		if depth := slices.Index(column.Cards(), c); depth > 0 {
			return column.At(depth - 1)
		}
	}
	return engine.Unseen
}

// blockedColumns names a card that has not moved, in each of so many columns.
func (f *facts) blockedColumns(most int) (names []string) {
	for bottom := range (f.game.Bottoms & f.moment.NotYet.Out).All {
		var column proof.Cards
		for c := range f.covers.All {
			if c == bottom || f.game.Under[c].Has(bottom) {
				column |= proof.Only(c)
			}
		}
		if len(names) < most {
			names = append(names, f.staying(lowest(prefer(column, f.later.Out, f.told.Out, f.unmade.NotYet.Out))))
		}
	}
	return names
}
