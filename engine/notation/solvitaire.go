package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"klondike/engine"
)

// Solvitaire's JSON lists each pile from its deepest card. In a column, a suit in lower case is face down.

const tableauKey = "tableau piles"

// keySpellings lets a key be typed as tableau_piles, and lonelybot's "foundation" stand for "foundations".
var keySpellings = strings.NewReplacer("_", " ", "-", " ", "foundations", "foundations", "foundation", "foundations")

func (t *table) readSolvitaire(lines []line) error {
	root, err := parseJSON(lines)
	if err != nil {
		return err
	}
	if !root.isObject() {
		return errorAt(root.line, "Solvitaire's JSON is an object with the key %q, not an array", tableauKey)
	}
	seen := map[string]bool{}
	for _, n := range root.items {
		key := keySpellings.Replace(strings.ToLower(strings.TrimSpace(n.key)))
		if seen[key] {
			return errorAt(n.line, "the key %q appears twice", key)
		}
		seen[key] = true
		if err := t.readMember(key, n); err != nil {
			return err
		}
	}
	if !seen[tableauKey] {
		return errorAt(root.line, "the key %q is missing", tableauKey)
	}
	return nil
}

func (t *table) readMember(key string, n node) (err error) {
	switch key {
	case tableauKey:
		for _, item := range n.items {
			column, err := parseJSONColumn(item)
			if err != nil {
				return err
			}
			t.columns = append(t.columns, column)
		}
		return t.checkColumnCount(n.line, "give each an array, and write [] for an empty one")
	case "stock":
		t.stock, err = parseJSONPile(n)
	case "waste":
		t.waste, err = parseJSONPile(n)
	case "foundations":
		if len(n.items) > 0 && n.items[0].isArray() { // lonelybot has an array for each suit
			return t.readFoundations(n.items...)
		}
		return t.readFoundations(n)
	default:
		err = errorAt(n.line, "unknown key %s: Solvitaire's JSON has %q, \"stock\", \"waste\" and \"foundations\"",
			quote(n.key), tableauKey)
	}
	return err
}

func (t *table) readFoundations(piles ...node) error {
	for _, n := range piles {
		cards, err := parseJSONPile(n)
		if err != nil {
			return err
		}
		t.foundations = append(t.foundations, cards...)
	}
	return nil
}

var numberedRanks = map[string]string{"1": "A", "11": "J", "12": "Q", "13": "K"}

func parseJSONPile(n node) ([]mention, error) {
	if !n.isArray() && n.token != nil {
		return nil, errorAt(n.line, "a pile must be an array of cards, such as [\"4c\", \"AS\"]")
	}
	cards := make([]mention, len(n.items))
	for i, item := range n.items {
		name := item.text()
		switch name {
		case "##":
			return nil, errorAt(item.line, "## hides a card: the deal cannot be recovered from Solvitaire's --deal-only")
		case "":
			return nil, errorAt(item.line, "a card must be its name in quotes, such as \"7H\"")
		}
		if rank, suit := splitCard(name); numberedRanks[rank] != "" {
			name = numberedRanks[rank] + string(suit)
		}
		var err error
		if cards[i], err = parseMention(name, item.line); err != nil {
			return nil, err
		}
	}
	return cards, nil
}

func parseJSONColumn(n node) ([]mention, error) {
	cards, err := parseJSONPile(n)
	for i, m := range cards {
		_, suit := splitCard(n.items[i].text())
		cards[i].faceDown = unicode.IsLower(suit)
		// A symbol has no case. It is taken as face up only where play could have left it so.
		if suit > unicode.MaxASCII && i+1 < len(cards) && !cards[i+1].FitsOn(m.Card) {
			return nil, errorAt(m.line, "a suit symbol does not show whether %v is face down: "+
				"use a letter, in lower case for face down", m.Card)
		}
	}
	return cards, err
}

func writeSolvitaire(p engine.Position) string {
	var columns []string
	for i := range p.Columns {
		columns = append(columns, writeJSONPile(p.Columns[i].Cards(), p.Columns[i].FaceDown))
	}
	var up []engine.Card
	for suit, top := range p.Foundations {
		for rank := engine.Ace; rank <= top; rank++ {
			up = append(up, engine.NewCard(rank, engine.Suit(suit)))
		}
	}
	members := []string{
		fmt.Sprintf("%q: [\n    %s\n  ]", tableauKey, strings.Join(columns, ",\n    ")),
		`"stock": ` + writeJSONPile(p.Stock.Cards(), 0),
	}
	if p.Waste.Len() > 0 {
		members = append(members, `"waste": `+writeJSONPile(p.Waste.Cards(), 0))
	}
	if len(up) > 0 {
		members = append(members, `"foundations": `+writeJSONPile(up, 0))
	}
	return "{\n  " + strings.Join(members, ",\n  ") + "\n}"
}

func writeJSONPile(cards []engine.Card, faceDown int) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		rank, suit := splitCard(c.String())
		if i < faceDown {
			suit = unicode.ToLower(suit)
		}
		names[i] = strconv.Quote(strings.Replace(rank, "T", "10", 1) + string(suit)) // Solvitaire crashes on T
	}
	return "[" + strings.Join(names, ", ") + "]"
}
