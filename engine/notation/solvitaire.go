package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Solvitaire's JSON lists each pile from its deepest card. In a column, a suit in lower case is face down.

const tableauKey = "tableau piles"

func (t *table) readSolvitaire(members []member) error {
	// A key may be typed as tableau_piles, and lonelybot has "foundation", with an array for each suit.
	spellings := strings.NewReplacer("_", " ", "-", " ", "foundations", "foundation")
	piles := map[string]*[]token{"stock": &t.stock, "waste": &t.waste, "foundation": &t.foundations}
	seen := map[string]bool{}
	for _, m := range members {
		key := spellings.Replace(strings.ToLower(strings.TrimSpace(m.key)))
		if seen[key] {
			return m.errorf("the key %s appears twice", quote(m.key))
		} else if seen[key] = true; key != tableauKey && piles[key] == nil {
			return m.errorf("unknown key %s: Solvitaire's JSON is an object with %q, \"stock\", \"waste\" and \"foundations\"",
				quote(m.key), tableauKey)
		}
		cards, err := parseJSONPiles(m, key == tableauKey)
		if key == tableauKey {
			t.columns, err = cards, cmp.Or(err, checkColumnCount(cards, m.line, "give each an array, and write [] for an empty one"))
		} else if *piles[key] = slices.Concat(cards...); len(cards) > 1 && key != "foundation" {
			err = m.errorf("the %s must be one array of cards", key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var numberedRanks = map[string]string{"1": "A", "11": "J", "12": "Q", "13": "K"}

// parseJSONPiles reads an array of piles, or one pile.
func parseJSONPiles(m member, areColumns bool) (piles [][]token, err error) {
	var names [][]string
	if !decode(m, &names) {
		if names = make([][]string, 1); !decode(m, &names[0]) {
			return nil, m.errorf("a pile must be an array of cards, each in quotes, such as [\"4c\", \"AS\"]")
		}
	}
	for _, pile := range names {
		var cards []token
		var afterSymbol bool
		for i, name := range pile {
			l := m.find(name)
			suit, size := utf8.DecodeLastRuneInString(l.text)
			rank := l.text[:len(l.text)-size]
			c := newToken(cmp.Or(numberedRanks[rank], rank)+string(suit), l.number)
			switch c.faceDown = unicode.IsLower(suit); {
			case l.text == "##":
				return nil, l.errorf("## hides a card: the deal cannot be recovered from Solvitaire's --deal-only")
			case !c.isCard() || !slices.Contains(suitSigns, suit) && suit != '?':
				return nil, l.isNot("a card: write rank then suit, such as 7H or 10S")
			case afterSymbol && !c.card.FitsOn(cards[i-1].card): // a symbol has no case, but a run must be face up
				return nil, l.errorf("a suit symbol does not show whether %v is face down: "+
					"use a letter, in lower case for face down", cards[i-1].card)
			}
			cards, afterSymbol = append(cards, c), areColumns && suit > unicode.MaxASCII
		}
		piles = append(piles, cards)
	}
	return piles, nil
}
