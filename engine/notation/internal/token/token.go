// Package token cuts a line of a position into a label and tokens: "Stock: 7H ??" is the label Stock and two cards.
// It never fails. What it does not know, it leaves for each format to skip or refuse.
package token

import (
	"slices"
	"strings"
	"unicode/utf8"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
)

// A Token is a card as a file gives it, or something else that stands among the cards. By default it is an unseen card.
type Token struct {
	kind     kind
	Card     engine.Card
	FaceDown bool    // it is marked so, as <7H> and -7H are
	Middle   float32 // how far across the screen it stands, in characters
	Text     string
	Line     int
}

type kind uint8

const (
	card kind = iota
	gap
	divider
	other
)

// IsCard holds for a card, seen or not.
func IsCard(t Token) bool { return t.kind == card }

// IsUnseen holds for ??.
func IsUnseen(t Token) bool { return t.kind == card && t.Card == engine.Unseen }

// IsMarked holds for a card that is named and face down, such as <7H>.
func IsMarked(t Token) bool { return t.FaceDown && t.Card != engine.Unseen }

// IsHidden holds for a card that is unseen or face down.
func IsHidden(t Token) bool { return IsUnseen(t) || IsMarked(t) }

// IsGap holds for a sign that there is no card, such as the - of an empty column.
func IsGap(t Token) bool { return t.kind == gap }

// IsDivider holds for the / or | of a deal in one line.
func IsDivider(t Token) bool { return t.kind == divider }

// IsOther holds for any other word.
func IsOther(t Token) bool { return t.kind == other }

// Errorf is an error that names the token's line.
func (t Token) Errorf(format string, args ...any) error {
	return input.Line{Number: t.Line}.Errorf(format, args...)
}

const (
	// StockArrow parts the waste from the stock in Klondike-Solver's "Talon: 7C 9D ==> 5H 5C <==".
	StockArrow, endArrow = "==>", "<=="
	openers, closers     = "<([", ">)]" // round face-down cards
	tabWidth             = 8
)

// Split is the tokens of a line that has no label.
func Split(l input.Line) []Token {
	text, tabs := l.Indent()+l.Text, "\t"
	if !strings.Contains(text, " ") {
		tabs += ",;" // the cells of a CSV line up as if they were tabs
	}
	tokens := make([]Token, 0, len(text)/len("7H ")+1)
	across, opener := 0, "" // the characters so far, and the bracket that is open
	for text != "" {
		word := firstWord(text)
		text = text[len(word):]
		size := utf8.RuneCountInString(word)
		switch {
		case strings.Contains(tabs, word):
			size = tabWidth - across%tabWidth
		case strings.TrimFunc(word, input.IsSeparator) == "" || word == endArrow || word == "*": // our pictures star some cards
		case opener == "" && strings.Contains(openers, word):
			opener = word
		case opener != "" && word == string(closers[strings.Index(openers, opener)]):
			opener = ""
		default:
			t := New(word, l.Number)
			t.FaceDown, t.Middle = t.FaceDown || opener != "", float32(across)+float32(size)/2
			tokens = append(tokens, t)
		}
		across += size
	}
	if opener != "" {
		tokens = append(tokens, New(opener, l.Number)) // for KeepCards to refuse
	}
	return tokens
}

// firstWord needs no space between Unicode's playing cards, or between cards that start with a dash, as in -JH-2S.
func firstWord(text string) string {
	standsAlone := func(r rune) bool {
		return input.IsSeparator(r) || strings.ContainsRune(openers+closers+"/|*", r) || r >= cardBack
	}
	first, size := utf8.DecodeRuneInString(text)
	if strings.HasPrefix(text, StockArrow) || strings.HasPrefix(text, endArrow) {
		return text[:len(StockArrow)]
	} else if standsAlone(first) {
		return text[:size]
	}
	dashed := first == '-' && !strings.HasPrefix(text, "--")
	if end := strings.IndexFunc(text[size:], func(r rune) bool { return standsAlone(r) || dashed && r == '-' }); end >= 0 {
		return text[:size+end]
	}
	return text
}

var (
	meansUnseen = input.Matcher(`(?i)^(?:\?+|x+|🂠)$`)
	meansNoCard = input.Matcher(`(?i)^(?:[-–—._]+|[CDHS]-0|empty|none)$`) // H-0 is Klondike-Solver's empty foundation
)

// New is the token for one word.
func New(word string, line int) Token {
	t := Token{Text: word, Line: line}
	name, dashed := strings.CutPrefix(word, "-")
	switch c, ok := ParseCard(name); {
	case word == "/" || word == "|":
		t.kind = divider
	case ok || meansUnseen(name):
		t.Card, t.FaceDown = c, dashed
	case meansNoCard(word):
		t.kind = gap
	default:
		t.kind = other
	}
	return t
}

const cardBack = '🂠' // starts Unicode's playing cards: a row of 16 for each suit, with a knight after the jack

// SuitSigns holds the suits' letters and then their symbols, each four in the order of engine's suits.
var SuitSigns = []rune("CDHScdhs♣♦♥♠♧♢♡♤")

// ParseCard reads TH, 10h, 10♥, ht, H-T or 🂺. No sign is both a rank and a suit, so their order does not matter.
func ParseCard(name string) (engine.Card, bool) {
	first, size := utf8.DecodeRuneInString(name)
	if i := int(first - cardBack); size == len(name) && 0 <= i && i < 16*engine.NumSuits {
		return ParseCard(string([]byte{"?A23456789TJ?QK?"[i%16], "SHDC"[i/16]}))
	}
	suit, rank := slices.Index(SuitSigns, first), strings.TrimPrefix(name[size:], "-")
	if last, size := utf8.DecodeLastRuneInString(name); suit < 0 {
		suit, rank = slices.Index(SuitSigns, last), name[:len(name)-size]
	}
	if rank == "10" {
		rank = "T"
	}
	if i := strings.Index("A23456789TJQK", strings.ToUpper(rank)); suit >= 0 && len(rank) == 1 && i >= 0 {
		return engine.NewCard(engine.Ace+engine.Rank(i), engine.Suit(suit%engine.NumSuits)), true
	}
	return engine.Unseen, false
}

// KeepCards drops the gaps from a pile, and refuses whatever else is no card.
func KeepCards(pile *[]Token) error {
	for _, t := range *pile {
		if len(t.Text) == 1 && strings.ContainsAny(t.Text, openers+closers) {
			return t.Errorf("the brackets do not pair up")
		} else if IsOther(t) || IsDivider(t) {
			return t.Errorf("%s is not a card: write rank then suit, such as 7H or 10S", input.Quote(t.Text))
		}
	}
	*pile = slices.DeleteFunc(slices.Clone(*pile), IsGap)
	return nil
}
