package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"klondike/engine"
)

// Key tells a newcomer how to read a Board.
const Key = "The stock is in drawing order. Cards in <brackets> are face down.\n"

// Rules is the line that states the rules. It stands above every Board, which is then read back under them.
func Rules(r engine.Rules) string { return "Rules: " + r.String() + "\n" }

// Board draws a position, with a star on the marked cards. Pass it as it lies under the rules.
// Package notation reads the picture back.
func (s Style) Board(p engine.Position, marked ...engine.Card) string {
	b := board{s, marked}
	var tops []string
	for suit, rank := range p.Foundations {
		top := noCard
		if rank > 0 {
			top = b.cell(engine.NewCard(rank, engine.Suit(suit)), false, rowCell)
		}
		tops = append(tops, top)
	}
	stock := p.Stock.Cards()
	slices.Reverse(stock)
	return row("Foundations", tops...) + b.pile("Stock", stock) + b.pile("Waste", p.Waste.Cards()) +
		only(p.TurnOvers > 0, row("Passes used", fmt.Sprintf("%*d", rowCell, p.TurnOvers))) + "\n" + b.columns(&p)
}

type board struct {
	style  Style
	marked []engine.Card
}

const (
	labelWidth  = 13
	cardsInARow = 12
	rowCell     = 4 // wide enough for *10♠
	columnCell  = 8 // for *<10♠>, and a gap. A card that is face up ends one short of it, where the bracket would be
	noCard      = "  --"
)

// row is a label and its cells, on as many lines as they need.
func row(label string, cells ...string) string {
	var text strings.Builder
	for chunk := range slices.Chunk(cells, cardsInARow) {
		fmt.Fprintf(&text, "%-*s%s\n", labelWidth, label, strings.Join(chunk, " "))
		label = ""
	}
	return text.String()
}

func (b board) pile(label string, cards []engine.Card) string {
	if len(cards) == 0 {
		return row(label, noCard)
	}
	var cells []string
	for _, c := range cards {
		cells = append(cells, b.cell(c, false, rowCell))
	}
	return row(label, cells...)
}

func (b board) columns(p *engine.Position) string {
	numbers, height := make([]string, len(p.Columns)), 1
	for i := range p.Columns {
		numbers[i], height = fmt.Sprintf("%*d", columnCell-1, i+1), max(height, p.Columns[i].Len())
	}
	lines := []string{b.style.paint(strings.Join(numbers, " "), Bold)}
	for depth := range height {
		var line strings.Builder
		for i := range p.Columns {
			line.WriteString(b.columnCell(&p.Columns[i], depth))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return strings.Join(lines, "\n") + "\n"
}

func (b board) columnCell(column *engine.Column, depth int) string {
	switch {
	case depth < column.FaceDown:
		return b.cell(column.At(depth), true, columnCell)
	case depth < column.Len():
		return b.cell(column.At(depth), false, columnCell-1) + " "
	case depth == 0:
		return fmt.Sprintf("%*s ", columnCell-1, noCard)
	}
	return strings.Repeat(" ", columnCell)
}

// cell is a card, set to the right of a width.
func (b board) cell(c engine.Card, faceDown bool, width int) string {
	text, looks := name(c), ink(c)
	if faceDown {
		text = "<" + text + ">"
	}
	if slices.Contains(b.marked, c) {
		text, looks = "*"+text, append(looks, Marked)
	} else if faceDown {
		looks = append(looks, Faint)
	}
	return strings.Repeat(" ", width-utf8.RuneCountInString(text)) + b.style.paint(text, looks...)
}
