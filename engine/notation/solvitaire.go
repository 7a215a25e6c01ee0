package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/tableau"
	"klondike/engine/notation/internal/token"
)

// Solvitaire's JSON lists each pile from its deepest card. In a column, a suit in lower case is face down:
//
//	{"tableau piles": [["10D"], ["10c", "8D"], ...], "stock": ["3D", "10S", ...]}

const tableauKey = "tableau piles"

func (d *draft) readSolvitaire(members []member) error {
	// A key may be typed as tableau_piles, and lonelybot has "foundation", with an array for each suit.
	spellings := strings.NewReplacer("_", " ", "-", " ", "foundations", "foundation")
	pileFor := map[string]*[]token.Token{"stock": &d.stock, "waste": &d.waste, "foundation": &d.foundations}
	seen := map[string]bool{}
	for _, m := range members {
		key := spellings.Replace(strings.ToLower(strings.TrimSpace(m.key)))
		piles, err := parseJSONPiles(m, key == tableauKey)
		switch {
		case seen[key]:
			err = m.Errorf("the key %s appears twice", input.Quote(m.key))
		case key == tableauKey:
			d.columns = piles
			err = cmp.Or(err, tableau.CheckCount(piles, m.Line, "give each an array, and write [] for an empty one"))
		case pileFor[key] == nil:
			err = m.Errorf("unknown key %s: Solvitaire's JSON is an object with %q, \"stock\", \"waste\" and \"foundations\"",
				input.Quote(m.key), tableauKey)
		case len(piles) > 1 && key != "foundation":
			err = m.Errorf("the %s must be one array of cards", key)
		default:
			*pileFor[key] = slices.Concat(piles...)
		}
		if err != nil {
			return err
		}
		seen[key] = true
	}
	return nil
}

var numberedRanks = map[string]string{"1": "A", "11": "J", "12": "Q", "13": "K"}

// parseJSONPiles reads an array of piles, or one pile.
func parseJSONPiles(m member, areColumns bool) (piles [][]token.Token, err error) {
	var names [][]string
	if !decode(m, &names) {
		names = make([][]string, 1)
		if !decode(m, &names[0]) {
			return nil, m.Errorf("a pile must be an array of cards, each in quotes, such as [\"4c\", \"AS\"]")
		}
	}
	for _, pile := range names {
		var cards []token.Token
		var afterSymbol bool
		for i, l := range slice.Map(pile, m.find) {
			suit, size := utf8.DecodeLastRuneInString(l.Text)
			rank := l.Text[:len(l.Text)-size]
			c := token.New(cmp.Or(numberedRanks[rank], rank)+string(suit), l.Number)
			c.FaceDown = unicode.IsLower(suit)
			switch {
			case l.Text == "##":
				return nil, l.Errorf("## hides a card: the deal cannot be recovered from Solvitaire's --deal-only")
			case !token.IsCard(c) || !slices.Contains(token.SuitSigns, suit) && suit != '?':
				return nil, l.IsNot("a card: write rank then suit, such as 7H or 10S")
			case afterSymbol && !c.Card.FitsOn(cards[i-1].Card): // a symbol has no case, but a run must be face up
				return nil, l.Errorf("a suit symbol does not show whether %v is face down: "+
					"use a letter, in lower case for face down", cards[i-1].Card)
			}
			cards, afterSymbol = append(cards, c), areColumns && suit > unicode.MaxASCII
		}
		piles = append(piles, cards)
	}
	return piles, nil
}

func writeSolvitaire(p engine.Position) string {
	columns := slice.Map(p.Columns[:], func(c engine.Column) string { return writeJSONPile(c.Cards(), c.FaceDown) })
	members := []string{
		fmt.Sprintf("%q: [\n    %s\n  ]", tableauKey, strings.Join(columns, ",\n    ")),
		`"stock": ` + writeJSONPile(p.Stock.Cards(), 0),
	}
	if p.Waste.Len() > 0 {
		members = append(members, `"waste": `+writeJSONPile(p.Waste.Cards(), 0))
	}
	if up := foundationCards(&p); len(up) > 0 {
		members = append(members, `"foundations": `+writeJSONPile(up, 0))
	}
	return "{\n  " + strings.Join(members, ",\n  ") + "\n}"
}

func writeJSONPile(cards []engine.Card, faceDown int) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		rank, suit := c.String()[:1], c.String()[1:]
		if i < faceDown {
			suit = strings.ToLower(suit)
		}
		names[i] = strconv.Quote(strings.Replace(rank, "T", "10", 1) + suit) // Solvitaire crashes on T
	}
	return "[" + strings.Join(names, ", ") + "]"
}
