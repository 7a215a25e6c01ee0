package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/tableau"
	"klondike/engine/notation/internal/token"
)

// A Format is a way to write a position.
type Format string

// The formats. Only a board and Solvitaire's JSON hold a game in progress, and only a board the passes used.
const (
	Line             Format = "line"
	Board            Format = "board"
	solvitaireFormat Format = "solvitaire"
	digitsFormat     Format = "digits"
	namesFormat      Format = "names"
)

// Formats lists the formats.
func Formats() []Format { return []Format{Line, Board, solvitaireFormat, digitsFormat, namesFormat} }

func unknownChoice[T ~string](what string, given T, choices []T) error {
	names := slice.Map(choices, func(choice T) string { return string(choice) })
	return fmt.Errorf("unknown %s %s: choose from %s", what, input.Quote(string(given)), strings.Join(names, ", "))
}

// Write is the position, as it lies under the rules, in that format and without a final newline. It fails if the
// format cannot hold the position.
func Write(f Format, p engine.Position, r engine.Rules) (string, error) {
	notFresh := checkFresh(f, &p, r)
	switch {
	case !slices.Contains(Formats(), f):
		return "", unknownChoice("format", f, Formats())
	case f == Board && notFresh != nil && r.Validate() == nil && r != engine.DefaultRules():
		return fmt.Sprintf("Rules: %v\n%s", r, writeBoard(p.Under(r))), nil
	case f == Board: // a fresh deal suits any rules, and other programs can read it without them
		return writeBoard(p.Under(r)), nil
	case p.TurnOvers > 0:
		return "", fmt.Errorf("the %s format cannot say that this game is in pass %d: use %s", f, p.TurnOvers+1, Board)
	case f == solvitaireFormat:
		return writeSolvitaire(p.Under(r)), nil
	case notFresh != nil:
		return "", fmt.Errorf("the %s format holds only a fresh deal, not this position: %w; use board or solvitaire", f, notFresh)
	case f == digitsFormat:
		return writeDigits(&p), nil
	case f == namesFormat:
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
	if f == digitsFormat && p.Validate() != nil {
		return errors.New("some of its cards are not known")
	}
	return nil
}

// spell is the cards' names with a space between them.
func spell(cards []engine.Card) string {
	return strings.Join(slice.Map(cards, engine.Card.String), " ")
}

func spellColumns(p *engine.Position, separator string) string {
	return strings.Join(slice.Map(p.Columns[:], func(c engine.Column) string { return spell(c.Cards()) }), separator)
}

func writeLine(p *engine.Position) string {
	return spellColumns(p, "/") + " | " + spell(slice.Reversed(p.Stock.Cards()))
}

func writeDigits(p *engine.Position) string {
	var cards []engine.Card
	for depth := range p.Columns {
		for i := depth; i < engine.NumColumns; i++ {
			cards = append(cards, p.Columns[i].At(depth))
		}
	}
	code := func(c engine.Card) string { return fmt.Sprintf("%02d%d", c.Rank(), c.Suit()+1) }
	return strings.Join(slice.Map(append(cards, slice.Reversed(p.Stock.Cards())...), code), "")
}

func writeBoard(p engine.Position) string {
	var text strings.Builder
	if p.TurnOvers > 0 {
		fmt.Fprintf(&text, "Passes used: %d\n", p.TurnOvers)
	}
	isTop := func(c engine.Card) bool { return c.Rank() == p.Foundations[c.Suit()] }
	if tops := slice.Filter(foundationCards(&p), isTop); len(tops) > 0 {
		fmt.Fprintln(&text, "Foundations:", spell(tops))
	}
	if p.Waste.Len() > 0 {
		fmt.Fprintln(&text, "Waste:", spell(p.Waste.Cards()))
	}
	label := "Stock: "
	if text.Len() == 0 {
		label = "Talon: " // as other programs need it
	}
	text.WriteString(strings.TrimSpace(label + spell(slice.Reversed(p.Stock.Cards()))))

	columns, start := slice.Map(p.Columns[:], writeColumn), "\n"
	if tableau.LooksLikeRows(slice.Map(columns, func(column string) token.Line { return token.Cut(input.Line{}.With(column)) })) {
		start = "\n: " // so that they are read back as columns
	}
	return text.String() + start + strings.Join(columns, start)
}

func writeColumn(column engine.Column) string {
	if column.Len() == 0 {
		return "-"
	}
	names := slice.Map(column.Cards(), engine.Card.String)
	for i := range column.FaceDown {
		names[i] = "<" + names[i] + ">"
	}
	return strings.Join(names, " ")
}

func foundationCards(p *engine.Position) (cards []engine.Card) {
	for suit, top := range p.Foundations {
		for rank := engine.Ace; rank <= top; rank++ {
			cards = append(cards, engine.NewCard(rank, engine.Suit(suit)))
		}
	}
	return cards
}
