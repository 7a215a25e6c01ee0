package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
)

// A Format is a way to write a position.
type Format string

// The formats. Only Board and Solvitaire hold a game in progress, and only Board the passes used.
const (
	Line       Format = "line"
	Board      Format = "board"
	Solvitaire Format = "solvitaire"
	Digits     Format = "digits"
	Names      Format = "names"
)

// Formats lists the formats.
func Formats() []Format { return []Format{Line, Board, Solvitaire, Digits, Names} }

// needsItsRules holds for a game in progress. A fresh deal suits any rules, and other programs read it.
func needsItsRules(p *engine.Position, r engine.Rules) bool {
	return r.Validate() == nil && r != engine.DefaultRules() && checkFresh(Board, p, r) != nil
}

// Write is the position, as it lies under the rules, in that format and without a final newline. It fails if the
// format cannot hold the position.
func Write(f Format, p engine.Position, r engine.Rules) (string, error) {
	switch {
	case !slices.Contains(Formats(), f):
		return "", fmt.Errorf("unknown format %s: choose from %s", quote(string(f)), join(Formats(), ", "))
	case f == Board && needsItsRules(&p, r):
		return fmt.Sprintf("Rules: %v\n%s", r, writeBoard(p.Under(r))), nil
	case f == Board:
		return writeBoard(p.Under(r)), nil
	case p.TurnOvers > 0:
		return "", fmt.Errorf("the %s format cannot say that this game is in pass %d: use %s", f, p.TurnOvers+1, Board)
	case f == Solvitaire:
		return writeSolvitaire(p.Under(r)), nil
	}
	if err := checkFresh(f, &p, r); err != nil {
		return "", fmt.Errorf("the %s format holds only a fresh deal, not this position: %w; use %s or %s", f, err, Board, Solvitaire)
	} else if f == Digits {
		return writeDigits(&p), nil
	} else if f == Names {
		return spellColumns(&p, " ") + " " + spell(p.Stock.Cards()), nil
	}
	return writeLine(&p), nil
}

func checkFresh(f Format, p *engine.Position, r engine.Rules) error {
	if p.Stock.Len() != engine.StockSize || p.TurnOvers > 0 {
		return fmt.Errorf("the stock has %d cards", p.Stock.Len())
	}
	for i := range p.Columns {
		switch column := &p.Columns[i]; {
		case column.Len() != i+1:
			return fmt.Errorf("column %d has %d cards", i+1, column.Len())
		case column.FaceDown != i && !r.FaceUp:
			return fmt.Errorf("column %d has %d cards face up", i+1, column.Len()-column.FaceDown)
		}
	}
	if f == Digits && p.Validate() != nil {
		return errors.New("some of its cards are not known")
	}
	return nil
}

// spell is the cards' names with a space between them.
func spell(cards []engine.Card) string {
	text := make([]byte, 0, 3*len(cards))
	for _, c := range cards {
		text = append(append(text, ' '), c.String()...)
	}
	return strings.TrimPrefix(string(text), " ")
}

func spellColumns(p *engine.Position, separator string) string {
	var columns [engine.NumColumns]string
	for i := range columns {
		columns[i] = spell(p.Columns[i].Cards())
	}
	return strings.Join(columns[:], separator)
}

func writeLine(p *engine.Position) string {
	return spellColumns(p, "/") + " | " + spell(reversed(p.Stock.Cards()))
}

func writeDigits(p *engine.Position) string {
	var cards []engine.Card
	for depth := range p.Columns {
		for i := depth; i < engine.NumColumns; i++ {
			cards = append(cards, p.Columns[i].At(depth))
		}
	}
	var text []byte
	for _, c := range append(cards, reversed(p.Stock.Cards())...) {
		text = fmt.Appendf(text, "%02d%d", c.Rank(), c.Suit()+1)
	}
	return string(text)
}

func writeBoard(p engine.Position) string {
	var text strings.Builder
	if p.TurnOvers > 0 {
		fmt.Fprintf(&text, "Passes used: %d\n", p.TurnOvers)
	}
	isCovered := func(c engine.Card) bool { return c.Rank() < p.Foundations[c.Suit()] }
	if tops := slices.DeleteFunc(foundationCards(&p), isCovered); len(tops) > 0 {
		fmt.Fprintln(&text, "Foundations:", spell(tops))
	}
	if p.Waste.Len() > 0 {
		fmt.Fprintln(&text, "Waste:", spell(p.Waste.Cards()))
	}
	label := "Stock: "
	if text.Len() == 0 {
		label = "Talon: " // as other programs need it
	}
	text.WriteString(strings.TrimSpace(label + spell(reversed(p.Stock.Cards()))))
	var columns []cardLine
	for i := range p.Columns {
		columns = append(columns, cutLabel(line{}.with(writeColumn(&p.Columns[i]))))
	}
	start := "\n"
	if looksLikeRows(columns) {
		start = "\n: "
	}
	for _, c := range columns {
		text.WriteString(start + c.text)
	}
	return text.String()
}

func writeColumn(column *engine.Column) string {
	if column.Len() == 0 {
		return "-"
	}
	var text strings.Builder
	for _, c := range column.Cards()[:column.FaceDown] {
		text.WriteString("<" + c.String() + "> ")
	}
	return text.String() + spell(column.Cards()[column.FaceDown:])
}

func foundationCards(p *engine.Position) (cards []engine.Card) {
	for suit, top := range p.Foundations {
		for rank := engine.Ace; rank <= top; rank++ {
			cards = append(cards, engine.NewCard(rank, engine.Suit(suit)))
		}
	}
	return cards
}

func writeSolvitaire(p engine.Position) string {
	var columns []string
	for i := range p.Columns {
		columns = append(columns, writeJSONPile(p.Columns[i].Cards(), p.Columns[i].FaceDown))
	}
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
