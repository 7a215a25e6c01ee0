package knot

import (
	"cmp"
	"fmt"
	"strings"

	"klondike/engine"
	"klondike/engine/proof"
)

// subject is what an event is about.
func (t *teller) subject(e proof.Event) string {
	if e.IsOut() || e.IsUp() {
		return braced(e.Card())
	}
	return fmt.Sprint("pass ", t.position.TurnOvers+e.Turn()+1)
}

func verb(e proof.Event) string {
	switch {
	case e.IsOut():
		return "moves"
	case e.IsUp():
		return "goes up"
	}
	return "begins"
}

func (t *teller) event(e proof.Event) string { return t.subject(e) + " " + verb(e) }

func (t *teller) order(o proof.Order) string {
	switch isOneCard := t.subject(o.First) == t.subject(o.Then); {
	case isOneCard && o.First.IsOut():
		return t.subject(o.First) + " moves to a column before it goes up"
	case isOneCard:
		return t.subject(o.First) + " goes straight up"
	case verb(o.First) == verb(o.Then):
		return t.event(o.First) + " before " + t.subject(o.Then)
	}
	return t.event(o.First) + " before " + t.event(o.Then)
}

func (t *teller) orders(orders []proof.Order) string {
	var words []string
	for _, o := range orders {
		words = append(words, t.order(o))
	}
	return clauses(words)
}

// list joins words as "a, b and c".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// clauses joins clauses, with semicolons if they have commas of their own.
func clauses(all []string) string {
	last, mark := len(all)-1, ","
	if last < 1 {
		return strings.Join(all, "")
	}
	if strings.Contains(strings.Join(all[:last], ""), ",") {
		mark = ";"
	}
	return strings.Join(all[:last], mark+" ") + mark + " and " + all[last]
}

func cards(set proof.Cards, conjunction string) string {
	var words []string
	for c := range set.All {
		words = append(words, braced(c))
	}
	return list(words, conjunction)
}

// inNumber picks the form of a word for one card or several.
func inNumber(set proof.Cards, one, several string) string {
	if set.Len() == 1 {
		return one
	}
	return several
}

// kind names a card with its twin, as "black 10".
func kind(c engine.Card) string {
	colour := "black "
	if c.Suit().Red() {
		colour = "red "
	}
	return colour + strings.Fields("- ace 2 3 4 5 6 7 8 9 10 jack queen king")[c.Rank()]
}

func lowest(set proof.Cards) engine.Card {
	for c := range set.All {
		return c
	}
	return engine.Unseen
}

func capital(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// plural puts the verb at the start of some words in the plural.
func plural(words string) string {
	verb, rest, _ := strings.Cut(words, " ")
	return cmp.Or(pluralVerbs[verb], verb) + " " + rest
}

var pluralVerbs = map[string]string{"is": "are", "has": "have", "needs": "need", "lies": "lie", "moves": "move"}
