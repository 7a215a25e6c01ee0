package knot

import (
	"slices"
	"strings"

	"klondike/engine/proof"
)

// A fact says why one step is stuck.
type fact struct {
	step  proof.Step
	words string      // the rest of a sentence about the step's card
	until proof.Cards // in place of words: no draw shows the card while these stay in the talon
}

// A group is the cards that are stuck in the same words.
type group struct {
	fact
	cards proof.Cards
}

// sentences tells facts in as few sentences as read well. Cards that are stuck in the same way share one. If a card's reason
// for not going up is its own, that joins the sentence on why it cannot move.
func (t *teller) sentences(facts []fact) (sentences []string) {
	var lays, raises []group
	var unshown, until proof.Cards
	for _, f := range facts {
		switch {
		case f.until != 0:
			unshown, until = unshown|proof.Only(f.step.Card()), until|f.until
		case f.step.IsOut():
			lays = addTo(lays, f)
		case f.step.IsUp():
			raises = addTo(raises, f)
		default:
			sentences = append(sentences, t.subject(f.step)+" "+f.words)
		}
	}
	for _, lay := range lays {
		sentence := lay.String()
		if i := slices.IndexFunc(raises, func(g group) bool { return g.cards == lay.cards }); i >= 0 {
			if raises[i].words != lay.words {
				sentence += "; and " + raises[i].String()
			}
			raises = slices.Delete(raises, i, i+1)
		}
		sentences = append(sentences, sentence)
	}
	if unshown != 0 {
		sentences = append(sentences, neverShown(unshown, until&^unshown))
	}
	var awaitingLower []string
	for _, raise := range raises {
		if lower, isAwaiting := strings.CutPrefix(raise.predicate(), awaitsLower); !isAwaiting {
			sentences = append(sentences, raise.String())
		} else if len(awaitingLower) == 0 {
			awaitingLower = append(awaitingLower, raise.String())
		} else {
			awaitingLower = append(awaitingLower, cards(raise.cards, "or")+" before "+lower)
		}
	}
	if len(awaitingLower) > 0 {
		sentences = append(sentences, strings.Join(awaitingLower, "; nor "))
	}
	return sentences
}

func addTo(groups []group, f fact) []group {
	i := slices.IndexFunc(groups, func(g group) bool { return g.words == f.words })
	if i < 0 {
		return append(groups, group{f, proof.Only(f.step.Card())})
	}
	groups[i].cards |= proof.Only(f.step.Card())
	return groups
}

func (g group) String() string { return cards(g.cards, "and") + " " + g.predicate() }

// predicate calls a lone card "it", unless that could be taken for another card that needs room or must wait.
func (g group) predicate() string {
	isSimple := strings.HasPrefix(g.words, "needs") || strings.HasPrefix(g.words, awaitsLower)
	switch {
	case g.cards.Len() > 1:
		return plural(g.words)
	case isSimple && !strings.Contains(g.words, "("):
		return strings.ReplaceAll(g.words, "under "+cards(g.cards, ""), "under it")
	}
	return g.words
}

func neverShown(unshown, others proof.Cards) string {
	if others == 0 {
		return "drawing never brings " + cards(unshown, "or") + " to the top of the waste"
	}
	return "drawing brings " + inNumber(unshown, cards(unshown, ""), "none of "+cards(unshown, "and")) +
		" to the top of the waste " + inNumber(unshown, "only once ", "until ") + cards(others, "or") + " has been taken"
}
