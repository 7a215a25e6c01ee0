package token

import (
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/title"
)

// A Line is a line of a position, cut into its label and its tokens.
type Line struct {
	input.Line // from after the label
	Label      Label
	Column     int // the number in the label, or NoColumn
	Tokens     []Token
	Under      *[]Token // in a board, the pile that the line may be the rest of
}

// NoColumn is the Column of a line whose label has no number.
const NoColumn = -1

// A Label says what a line holds.
type Label uint8

// The labels. IsLabelled and NamesPile depend on their order.
const (
	NoLabel Label = iota
	Words         // no label, and no cards to read: a title or a remark
	Number        // "3:", which may count columns, piles or rows
	Column        // "Column 3:", or a bare ":"
	Tableau       // "Tableau:"
	Heading       // the numbers 1 to 7, over rows of cards
	Stock
	BackwardsStock // KSolve's "naloT:": the stock of a deal whose columns start from the face-up card
	Waste
	Foundations
	Suit // "Hearts:", for one foundation
	PassesUsed
)

var labels = map[string]Label{
	"tableau": Tableau, "stock": Stock, "talon": Stock, "nalot": BackwardsStock, "nolat": BackwardsStock, "waste": Waste,
	"foundation": Foundations, "club": Suit, "diamond": Suit, "heart": Suit, "spade": Suit, "passes used": PassesUsed,
}

var (
	isHeading    = input.Matcher(`^"?` + strings.Join(strings.Split("1234567", ""), `[\s\pZ,;"]+`) + `[,;"]*$`)
	columnPrefix = input.Pattern(`(?i)^"?(?:(col|column|pile|tableau)?\s*([0-9]|1[0-2])\s*[:.)]|:)`) // "Pile 3:", "3." or ":"
	namePrefix   = input.Pattern(`(?i)^"?(passes used|[a-z]+?)s?(?:[\s\pZ]*:|[\s\pZ,;"]|$)`)         // any word, as in "Hearts:"
	// cardCount finds the number in "24 cards", "(8 unseen), 5H" or "6 9D".
	cardCount = input.Pattern(`(?i)^[\s(]*([0-9]{1,2})(?:\s+(?:cards?|unseen|unknown|hidden|left|face.down))*(?:[\s\pZ),;"]+|$)`)

	// IsLabelledDeal holds for MinimalKlondike's "Deal:", with a whole deal after it.
	IsLabelledDeal = input.Matcher(`(?i)^deal\s*:(?:\s*[0-9]{30}|.{100})`)
	// DealNumber finds the word and the seed in Klondike-Solver's "Game: 123" or KSolve's "Ran: 123".
	DealNumber = input.Pattern(`(?i)^(g|game|r|ran)(?:\s*:\s*|\s+)(-?[0-9]\S*)$`)
	// DigitsLine finds the 156 digits of a deal. The programs that write them ignore what follows, so files keep notes there.
	DigitsLine = input.Pattern(`^\s*"?([0-9]{156})(?:[^0-9]+[0-9]{0,20})*$`)
	// HasManyDigits holds for more digits than any seed has.
	HasManyDigits = input.Matcher(`[0-9]{100}`)
)

// IsDealNumber holds for a line such as "Game: 123".
func IsDealNumber(text string) bool { return DealNumber().MatchString(text) }

// Cut cuts a line into its label and tokens. In the stock or the waste, a number becomes that many unseen cards.
func Cut(l input.Line) Line {
	label, column, prefix := findLabel(l.Text)
	c := Line{Line: l, Label: label, Column: column}
	if prefix != "" {
		c.Line = l.With(strings.TrimSpace(l.Text[len(prefix):]))
	}
	c.Tokens = Split(c.Line)
	if m := cardCount().FindStringSubmatch(c.Text); m != nil && (label == Stock || label == Waste) {
		unseen, _ := strconv.Atoi(m[1])
		if rest := Split(l.With(c.Text[len(m[0]):])); !slices.ContainsFunc(rest, IsOther) {
			c.Tokens = append(slices.Repeat([]Token{{Line: l.Number}}, unseen), rest...)
		}
	}
	// "Stock: oops" is a stock with a mistake in it, but "Stock of the week" and "Hearts: hard" are titles.
	isSurelyLabel := label == Heading || c.NamesPile() && label != Suit && strings.Contains(prefix, ":")
	if !isSurelyLabel && c.isWords() {
		return Line{Line: l, Label: Words, Column: NoColumn, Tokens: c.Tokens}
	}
	return c
}

// findLabel gives the label, the number in it, and the text that it takes up.
func findLabel(text string) (label Label, column int, prefix string) {
	if isHeading(text) {
		return Heading, NoColumn, ""
	}
	if m := columnPrefix().FindStringSubmatch(text); m != nil {
		switch column, err := strconv.Atoi(m[2]); {
		case err != nil:
			return Column, NoColumn, m[0]
		case m[1] == "":
			return Number, column, m[0]
		default:
			return Column, column, m[0]
		}
	}
	if m := namePrefix().FindStringSubmatch(text); m != nil {
		if label, ok := labels[strings.ToLower(m[1])]; ok || IsLabelledDeal(text) {
			return label, NoColumn, m[0]
		}
	}
	return NoLabel, NoColumn, ""
}

// isWords holds for words with few cards among them, and for a ruler too long to stand for an empty pile.
func (c Line) isWords() bool {
	others := slice.Count(c.Tokens, IsOther)
	fewCards := others > 0 && others >= slice.Count(c.Tokens, IsCard)
	return (fewCards || title.IsRuler(c.Text)) && title.IsProse(c.Text) && !HasManyDigits(c.Text)
}

// Has reports whether any token passes the test.
func (c Line) Has(test func(Token) bool) bool { return slices.ContainsFunc(c.Tokens, test) }

// IsLabelled reports whether the line has a label.
func (c Line) IsLabelled() bool { return c.Label >= Number }

// NamesPile holds for the labelled lines that are no part of the tableau.
func (c Line) NamesPile() bool { return c.Label >= Stock }

// IsWholeDeal reports whether the line is a deal by itself. It allows for two mistyped cards.
func (c Line) IsWholeDeal() bool {
	return slice.Count(c.Tokens, IsCard) >= engine.DeckSize-2 || DigitsLine().MatchString(c.Text) || IsDealNumber(c.Text)
}

// StartsDeal reports whether a deal could start on the line. Klondike-Solver's printout starts with pile 0.
func (c Line) StartsDeal() bool { return c.IsWholeDeal() || c.NamesPile() || c.Column == 0 }

// All is the tokens of all the lines.
func All(lines []Line) (tokens []Token) {
	for _, c := range lines {
		tokens = append(tokens, c.Tokens...)
	}
	return tokens
}
