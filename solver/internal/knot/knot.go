// Package knot turns the proof of a loss into a short argument in words.
//
// It first makes the proof small (shrink.go), and then tells it case by case (tell.go). Each sentence is made from the facts
// that the checker used (facts.go, room.go and reach.go). At the end the checker goes over the argument again, with every card
// that it does not name taken to be unseen. So the argument holds wherever those cards lie.
package knot

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"klondike/engine"
	"klondike/engine/proof"
)

const (
	// MostCases is the longest argument that is told.
	MostCases = 50
	// MostToShrink is the longest proof that might shrink to that.
	MostToShrink = 150
	// tellings is the work that goes on finding short sentences, in cases told. A short proof is told many times over.
	tellings = 400
)

// A Knot is the cards that lose a position, and the argument that they do.
type Knot struct {
	Cases int         // that the argument goes through
	Stuck proof.Cards // in some case
	Named proof.Cards // the cards whose places matter

	Parts []Part // of the argument, in order

	sentences []string // with each card in braces
}

// A Part is the sentences of one case, or of one consequence of the cases.
type Part struct {
	Sentences int         // how many
	Cards     proof.Cards // that are stuck in the case; or for a consequence, those whose order it supposes
}

var cardInBraces = regexp.MustCompile(`\{..\}`)

// Sentences is the whole argument. Name spells a card.
func (k *Knot) Sentences(name func(engine.Card) string) []string {
	sentences := make([]string, len(k.sentences))
	for i, sentence := range k.sentences {
		sentences[i] = cardInBraces.ReplaceAllStringFunc(sentence, func(card string) string { return name(cardIn(card)) })
	}
	return sentences
}

func cardIn(braces string) engine.Card {
	for c := range proof.Deck.All {
		if braced(c) == braces {
			return c
		}
	}
	return engine.Unseen
}

func braced(c engine.Card) string { return "{" + c.String() + "}" }

// Find makes the shortest argument that it can from some proofs. The position may have unseen cards, and the proofs are then of
// layouts of it. The knot is nil if each is too long or rests on unseen cards, or if the context ends first. The error is for
// a telling that the checker refused. That is a fault, though another telling may have given a knot.
func Find(ctx context.Context, p engine.Position, r engine.Rules, proofs []*proof.Proof) (best *Knot, err error) {
	s := newShrinker(&p, r)
	var candidates [][]proof.Line
	for _, whole := range append([]*proof.Proof{{Lines: []proof.Line{{}}}}, proofs...) { // one case may do, with no orders
		if whole.Cases() > MostToShrink || ctx.Err() != nil {
			continue
		}
		for _, generalise := range [...]bool{true, false} { // a case with fewer orders covers more, but may need more cards
			cases := s.fewestCases(whole, generalise)
			isKnown := func(other []proof.Line) bool { return reflect.DeepEqual(other, cases) }
			if cases != nil && len(cases) <= MostCases && !slices.ContainsFunc(candidates, isKnown) {
				candidates = append(candidates, cases)
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b []proof.Line) int { return cmp.Compare(len(a), len(b)) })
	for i, told := 0, 0; i < len(candidates) && told < tellings && ctx.Err() == nil; i++ {
		cases := candidates[i]
		tries := max(3, tellings/len(candidates)/len(cases)/2)
		told += tries * len(cases)
		k, lines := tell(s, &p, cases, tries)
		if fault := k.check(ctx, p, r, lines); fault != nil {
			err = fault
		} else if best == nil || lengthOf(k.sentences) < lengthOf(best.sentences) {
			best = k
		}
	}
	return best, err
}

// lengthOf is the work of reading some sentences: their letters, and a short line more for each.
func lengthOf(sentences []string) (length int) {
	const perSentence = 100
	for _, sentence := range sentences {
		length += perSentence + len(sentence)
	}
	return length
}

// check gives the checker what was told, and only the cards that were named.
func (k *Knot) check(ctx context.Context, p engine.Position, r engine.Rules, lines []proof.Line) error {
	if err := gameOf(p, r, k.Named).Check(context.WithoutCancel(ctx), lines); err != nil {
		return fmt.Errorf("the argument for the loss leaves something out: %w", err)
	}
	return nil
}

// gameOf is the game in which only these cards have been seen.
func gameOf(p engine.Position, r engine.Rules, seen proof.Cards) *proof.Game {
	for _, pile := range p.Piles() {
		cards := pile.Cards()
		for i, c := range cards {
			if !seen.Has(c) {
				cards[i] = engine.Unseen
			}
		}
		*pile = engine.NewPile(cards...)
	}
	return proof.NewGame(&p, r, engine.DeckSize-1)
}
