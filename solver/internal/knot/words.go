package knot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
)

// A clash is two claims on one parent, met in some position of the game: a child's, and either its twin's or that of
// a card which needs the parent on the foundation. The parent is Unseen between twins, who clash over both.
type clash struct{ parent, child, rival engine.Card }

// note records what a position of the game shows about one of the knot's cards.
func (k *Knot) note(s *scene, c engine.Card) {
	k.getsOut[c] = k.getsOut[c] || !s.is(c, home)
	if s.layout == k.start {
		k.waits[c] = s.awaited(c)
	}
	k.waits[c] = slices.DeleteFunc(k.waits[c], func(lower engine.Card) bool { return s.is(c, home) && !s.holdsBack(lower) })
	k.noteClashes(s, c)
}

// noteClashes records where another card of the knot keeps c from leaving its place.
func (k *Knot) noteClashes(s *scene, c engine.Card) {
	if !s.is(c, home) || s.buried(c) || len(s.destinations(c)) > 0 {
		return
	}
	note := func(met clash) {
		same := func(old clash) bool { return old.parent == met.parent && (old.parent != engine.Unseen || old == met) }
		if !slices.ContainsFunc(k.clashes, same) {
			k.clashes = append(k.clashes, met)
		}
	}
	for _, parent := range parents(c) {
		if twin := s.holds(parent); twin != engine.Unseen && !s.buried(twin) {
			note(clash{child: min(c, twin), rival: max(c, twin)})
		} else if s.isUp(parent) && !s.retired(parent) {
			note(clash{parent, c, cmp.Or(s.pinnedUpBy(parent), parent)})
		}
	}
	if slices.ContainsFunc(s.awaited(c), s.buried) {
		return
	}
	for _, parent := range append(s.awaited(c), c) {
		if child := s.holds(parent); child != engine.Unseen {
			note(clash{parent, child, c})
		}
	}
}

// Reasons says what each card waits for, where their needs clash, and what follows. Name spells a card.
func (k *Knot) Reasons(name func(engine.Card) string) (sentences []string) {
	w := wording{k.survey(k.start), name}
	for _, c := range slices.Backward(k.Cards) {
		sentences = append(sentences, w.card(c, k.waits[c]))
	}
	for _, c := range k.clashes {
		sentences = append(sentences, w.clash(c))
	}
	stuck := slices.DeleteFunc(slices.Clone(k.Cards), func(c engine.Card) bool { return k.getsOut[c] })
	slices.Reverse(stuck)
	switch {
	case len(k.Cards) == 1:
		return sentences
	case len(stuck) == len(k.Cards):
		return append(sentences, "So none of them can be the first to move.")
	case len(stuck) == 0:
		return append(sentences, "In whatever order they are played, one of them is left where it lies.")
	}
	return append(sentences, "In whatever order they are played, nothing frees "+w.list(stuck, name, "or")+".")
}

// A wording describes the start of the game.
type wording struct {
	*scene
	name func(engine.Card) string
}

// card says what c needs. Of the lower cards that it always awaits, if there are any, one is reason enough.
func (w wording) card(c engine.Card, always []engine.Card) string {
	liesOn := func(other engine.Card) bool { return w.hides(c, other) }
	located := func(other engine.Card) string { return w.name(other) + w.seenFrom(c, other) }
	parent := func(other engine.Card) string { return w.name(other) + cmp.Or(w.seenFrom(c, other), " (available)") }
	onto, awaited := parents(c), w.awaited(c)
	if i := slices.IndexFunc(awaited, liesOn); i >= 0 {
		if len(onto) > 0 && liesOn(onto[0]) && liesOn(onto[1]) {
			return fmt.Sprintf("%s lies on both %ss and on %s, so it can neither move nor go up.",
				w.name(c), kind(onto[0]), w.name(awaited[i]))
		}
		awaited = awaited[i : i+1]
	} else if i := slices.IndexFunc(always, w.buried); i >= 0 {
		awaited = always[i : i+1]
	} else if len(always) > 0 {
		awaited = always[:1]
	}

	sentence := w.name(c) + w.whereabouts(c)
	switch {
	case len(onto) > 0:
		sentence += " can move only onto " + w.list(onto, parent, "or")
	case w.hasEmptyColumn():
		sentence += " can move only to an empty column"
	default:
		sentence += " can move only to an empty column, and the knot is in all seven"
	}
	if len(awaited) == 0 {
		return sentence + ", or go up."
	}
	return sentence + ". It cannot go up before " + w.list(w.onePerCause(awaited), located, "and") + "."
}

// onePerCause keeps the first of any cards that are held up in the same way.
func (w wording) onePerCause(cards []engine.Card) (kept []engine.Card) {
	for _, c := range cards {
		sameCause := func(other engine.Card) bool { return w.whereabouts(other) == w.whereabouts(c) }
		if slices.Contains(w.cards, c) || !slices.ContainsFunc(kept, sameCause) {
			kept = append(kept, c)
		}
	}
	return kept
}

func (w wording) hides(c, other engine.Card) bool {
	return w.is(c, home) && slices.Contains(w.above[other], c)
}

// seenFrom is another card's whereabouts, in a sentence about c.
func (w wording) seenFrom(c, other engine.Card) string {
	switch {
	case w.hides(c, other):
		return " (under it)"
	case w.is(c, spot(other)):
		return " (where it lies)"
	}
	return w.whereabouts(other)
}

// whereabouts is a parenthesis on what keeps c from showing, if anything does.
func (w wording) whereabouts(c engine.Card) string {
	pile := "stock"
	if slices.Contains(w.position.Waste.Cards(), c) {
		pile = "waste"
	}
	switch cover := cmp.Or(w.hiddenBy(c), w.holds(c)); {
	case w.retired(c):
		return " (already up)"
	case cover != engine.Unseen:
		return " (under " + w.name(cover) + ")"
	case slices.Contains(w.outOfReach, c):
		return " (in the " + pile + ", behind " + w.name(w.first(w.talon[slices.Index(w.talon, c)+1:], home)) + ")"
	case w.inTalon(c):
		return " (in the " + pile + ")"
	}
	return ""
}

func (w wording) clash(c clash) string {
	switch c.parent {
	case engine.Unseen:
		return fmt.Sprintf("%s and %s compete: a %s holds only one of them.",
			w.name(c.child), w.name(c.rival), kind(parents(c.child)[0]))
	case c.rival:
		return fmt.Sprintf("%s cannot hold %s and also go up.", w.name(c.parent), w.name(c.child))
	}
	return fmt.Sprintf("%s cannot hold %s and also go up to make way for %s.",
		w.name(c.parent), w.name(c.child), w.name(c.rival))
}

func (wording) list(cards []engine.Card, spell func(engine.Card) string, conjunction string) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = spell(c)
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// kind names a card with its twin, as "black 10", in a form that takes a plain s.
func kind(c engine.Card) string {
	colour := "black "
	if c.Suit().Red() {
		colour = "red "
	}
	return colour + strings.Fields("- ace 2 3 4 5 6 7 8 9 10 jack queen king")[c.Rank()]
}
