package notation

import (
	"fmt"
	"strconv"
	"strings"

	"klondike/engine"
)

// Board text has a line for each column, from its deepest card, and labelled lines for the other piles.

const emptyPile = "-"

var (
	pileLabel   = pattern(`(?i)^"?(talon|stock|waste|foundation)s?[\s\pZ]*:`)
	columnLabel = pattern(`(?i)^(?:(?:col(?:umn)?\s*)?([0-9])\s*[:.)]|:)`)
	// midGameOutput matches what only Klondike-Solver's /O 1 prints.
	midGameOutput = pattern(`==>|<==|\b[CDHS]-[0-9ATJQK]\b`)
	spaceOutMarks = strings.NewReplacer("<", " < ", ">", " > ", "/", " / ", "|", " | ")
)

func isMark(word string) bool { return word == "<" || word == ">" || word == "/" || word == "|" }

func isLabelled(l line) bool { return pileLabel().MatchString(l.text) }

func isBoardLine(l line) bool { return isLabelled(l) || strings.Contains(l.text, "<") }

// cutLabel splits a line into its pile's name, or "" for a column, and the rest.
func cutLabel(l line) (pile, rest string) {
	label := pileLabel().FindStringSubmatch(l.text)
	if label == nil {
		return "", l.text
	}
	return strings.Replace(strings.ToLower(label[1]), "talon", "stock", 1), l.text[len(label[0]):]
}

func (t *table) readBoard(lines []line) error {
	seen := map[string]bool{}
	for _, l := range lines {
		if midGameOutput().MatchString(l.text) {
			return l.errorf("Klondike-Solver's mid-game output is not read: " +
				"list the cards after Foundations:, Waste: and Stock:")
		}
		name, rest := cutLabel(l)
		if name == "" {
			if err := t.readColumn(l); err != nil {
				return err
			}
			continue
		}
		if seen[name] {
			return l.errorf("this is the second %s line", name)
		}
		seen[name] = true
		cards, err := parseBoardCards(rest, l.number)
		if err != nil {
			return err
		}
		switch name {
		case "stock":
			t.stock = reversed(cards)
		case "waste":
			t.waste = cards
		default:
			t.foundations = fillFoundations(cards)
		}
	}
	return t.checkColumnCount(lines[len(lines)-1].number, "give each a line, and write - for an empty one")
}

func (t *table) readColumn(l line) error {
	text := l.text
	if label := columnLabel().FindStringSubmatch(text); label != nil {
		if due := strconv.Itoa(len(t.columns) + 1); label[1] != "" && label[1] != due {
			return l.errorf("this is marked as column %s, but column %s comes next", label[1], due)
		}
		text = text[len(label[0]):]
	}
	cards, err := parseBoardCards(text, l.number)
	t.columns = append(t.columns, cards)
	return err
}

// parseBoardCards reads a pile, with its face-down cards in angle brackets.
func parseBoardCards(text string, line int) ([]mention, error) {
	words := fields(spaceOutMarks.Replace(text))
	if len(words) == 1 && strings.Trim(words[0], emptyPile+"–—") == "" {
		return nil, nil
	}
	var cards []mention
	inBrackets := false
	for _, word := range words {
		if word == "<" && !inBrackets || word == ">" && inBrackets {
			inBrackets = !inBrackets
			continue
		}
		if word == "<" || word == ">" {
			return nil, errorAt(line, "the angle brackets do not pair up")
		}
		m, err := parseMention(word, line)
		if err != nil {
			return nil, err
		}
		m.faceDown = inBrackets
		cards = append(cards, m)
	}
	if inBrackets {
		return nil, errorAt(line, "a < has no >")
	}
	return cards, nil
}

// fillFoundations adds the cards under each suit that is given by its top card alone.
func fillFoundations(given []mention) (all []mention) {
	var perSuit [engine.NumSuits]int
	for _, m := range given {
		if m.Card != engine.Unseen {
			perSuit[m.Suit()]++
		}
	}
	for _, m := range given {
		for rank := engine.Ace; perSuit[m.Suit()] == 1 && rank < m.Rank(); rank++ {
			all = append(all, mention{Card: engine.NewCard(rank, m.Suit()), line: m.line})
		}
		all = append(all, m)
	}
	return all
}

func writeBoard(p engine.Position) string {
	var lines []string
	if p.TurnOvers > 0 {
		lines = append(lines, fmt.Sprintf("# In pass %d. A limit on passes counts from here.", p.TurnOvers+1))
	}
	var tops []engine.Card
	for suit, rank := range p.Foundations {
		if rank > 0 {
			tops = append(tops, engine.NewCard(rank, engine.Suit(suit)))
		}
	}
	if len(tops) > 0 {
		lines = append(lines, "Foundations: "+spell(tops))
	}
	if p.Waste.Len() > 0 {
		lines = append(lines, "Waste: "+spell(p.Waste.Cards()))
	}
	label := "Stock: "
	if len(lines) == 0 {
		label = "Talon: " // as other programs need it
	}
	lines = append(lines, strings.TrimSpace(label+spell(reversed(p.Stock.Cards()))))
	for i := range p.Columns {
		lines = append(lines, writeColumn(&p.Columns[i]))
	}
	return strings.Join(lines, "\n")
}

func writeColumn(column *engine.Column) string {
	if column.Len() == 0 {
		return emptyPile
	}
	cards := column.Cards()
	var text strings.Builder
	for _, c := range cards[:column.FaceDown] {
		text.WriteString("<" + c.String() + "> ")
	}
	return text.String() + spell(cards[column.FaceDown:])
}
