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
	b := board{style: s, marked: marked}
	b.foundations(&p)
	stock := p.Stock.Cards()
	slices.Reverse(stock)
	b.row("Stock", stock)
	b.row("Waste", p.Waste.Cards())
	if p.TurnOvers > 0 {
		b.line(fmt.Sprintf("%-*s%4d", labelWidth, "Passes used", p.TurnOvers))
	}
	b.line("")
	b.columns(&p)
	return b.text.String()
}

type board struct {
	style  Style
	marked []engine.Card
	text   strings.Builder
}

const (
	labelWidth  = 13
	cardsInARow = 12
	rowCell     = 5 // "*10♠" and a space
	columnCell  = 8
)

func (b *board) line(text string) { b.text.WriteString(strings.TrimRight(text, " ") + "\n") }

func (b *board) foundations(p *engine.Position) {
	var text strings.Builder
	fmt.Fprintf(&text, "%-*s", labelWidth, "Foundations")
	for suit, top := range p.Foundations {
		if top == 0 {
			text.WriteString("  -- ")
		} else {
			text.WriteString(b.cell(engine.NewCard(top, engine.Suit(suit)), false, rowCell-1) + " ")
		}
	}
	b.line(text.String())
}

func (b *board) row(label string, cards []engine.Card) {
	if len(cards) == 0 {
		b.line(fmt.Sprintf("%-*s  --", labelWidth, label))
	}
	for chunk := range slices.Chunk(cards, cardsInARow) {
		var text strings.Builder
		fmt.Fprintf(&text, "%-*s", labelWidth, label)
		for _, c := range chunk {
			text.WriteString(b.cell(c, false, rowCell-1) + " ")
		}
		b.line(text.String())
		label = ""
	}
}

func (b *board) columns(p *engine.Position) {
	var heading strings.Builder
	height := 1
	for i := range p.Columns {
		fmt.Fprintf(&heading, "%*d ", columnCell-1, i+1)
		height = max(height, p.Columns[i].Len())
	}
	b.line(b.style.paint(strings.TrimRight(heading.String(), " "), Bold))
	for depth := range height {
		var text strings.Builder
		for i := range p.Columns {
			text.WriteString(b.columnCell(&p.Columns[i], depth))
		}
		b.line(text.String())
	}
}

func (b *board) columnCell(column *engine.Column, depth int) string {
	switch {
	case depth < column.FaceDown:
		return b.cell(column.At(depth), true, columnCell)
	case depth < column.Len():
		return b.cell(column.At(depth), false, columnCell-1) + " "
	case depth == 0:
		return fmt.Sprintf("%*s ", columnCell-1, "--")
	}
	return strings.Repeat(" ", columnCell)
}

// cell is a card, set to the right of a width.
func (b *board) cell(c engine.Card, faceDown bool, width int) string {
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
