package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"klondike/engine"
)

// A token is a card as a file gives it, or something else that stands among the cards.
type token struct {
	kind     tokenKind
	card     engine.Card
	faceDown bool // it is marked so
	text     string
	line     int
	middle   float32 // how far across the screen it stands, in characters
}

type tokenKind uint8

const (
	cardToken    tokenKind = iota
	gapToken               // stands where there is no card, as - does for an empty pile
	dividerToken           // the / or | of a deal in one line
	otherToken
)

func (t token) isCard() bool    { return t.kind == cardToken }
func (t token) isGap() bool     { return t.kind == gapToken }
func (t token) isDivider() bool { return t.kind == dividerToken }
func (t token) isOther() bool   { return t.kind == otherToken }
func (t token) isMarked() bool  { return t.faceDown && t.card != engine.Unseen }
func (t token) isUnseen() bool  { return t.isCard() && t.card == engine.Unseen }
func (t token) isHidden() bool  { return t.faceDown || t.card == engine.Unseen }

func (t token) errorf(format string, args ...any) error {
	return line{number: t.line}.errorf(format, args...)
}

const (
	openers, closers     = "<([", ">)]" // put round face-down cards
	stockArrow, endArrow = "==>", "<==" // Klondike-Solver lists the waste from its top, and then the stock between these
)

// tokenise never fails: what it does not know, it leaves for the layout to skip or refuse.
func tokenise(l line) []token {
	text, tabs := l.indent()+l.text, "\t"
	if !strings.Contains(text, " ") {
		tabs += ",;" // the cells of a CSV line up as if they were tabs
	}
	tokens := make([]token, 0, len(text)/3+1)
	var across float32
	var opener string
	for text != "" {
		word := firstWord(text)
		text = text[len(word):]
		size := float32(utf8.RuneCountInString(word))
		switch i := strings.Index(openers, opener); {
		case strings.Contains(tabs, word):
			size = float32(8 - int(across)%8)
		case strings.TrimFunc(word, isSeparator) == "" || word == endArrow || word == "*": // our pictures put a star on some cards
		case opener == "" && strings.Contains(openers, word):
			opener = word
		case opener != "" && word == closers[i:i+1]:
			opener = ""
		default:
			t := newToken(word, l.number)
			t.faceDown, t.middle = t.faceDown || opener != "", across+size/2
			tokens = append(tokens, t)
		}
		across += size
	}
	if opener != "" {
		tokens = append(tokens, newToken(opener, l.number))
	}
	return tokens
}

// firstWord needs no space between Unicode's playing cards, or between cards that start with a dash, as in -JH-2S.
func firstWord(text string) string {
	standsAlone := func(r rune) bool {
		return isSeparator(r) || strings.ContainsRune(openers+closers+"/|*", r) || r >= cardBack
	}
	first, size := utf8.DecodeRuneInString(text)
	if strings.HasPrefix(text, stockArrow) || strings.HasPrefix(text, endArrow) {
		return text[:len(stockArrow)]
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
	meansUnseen = matcher(`(?i)^(?:\?+|x+|🂠)$`)
	meansNoCard = matcher(`(?i)^(?:[-–—._]+|[CDHS]-0|empty|none)$`)
)

func newToken(word string, line int) token {
	t := token{text: word, line: line}
	name, dashed := strings.CutPrefix(word, "-")
	switch card, ok := parseCard(name); {
	case word == "/" || word == "|":
		t.kind = dividerToken
	case ok || meansUnseen(name):
		t.card, t.faceDown = card, dashed
	case meansNoCard(word):
		t.kind = gapToken
	default:
		t.kind = otherToken
	}
	return t
}

const (
	rankLetters = "A23456789TJQK"
	cardBack    = '🂠' // starts Unicode's playing cards: a row of 16 for each suit, with a knight after the jack
)

// suitSigns holds the suits' letters and then their symbols, each four in the order of engine's suits.
var suitSigns = []rune("CDHScdhs♣♦♥♠♧♢♡♤")

// parseCard reads TH, 10h, 10♥, ht, H-T or 🂺. No sign is both a rank and a suit, so their order does not matter.
func parseCard(name string) (engine.Card, bool) {
	first, size := utf8.DecodeRuneInString(name)
	if i := int(first - cardBack); size == len(name) && 0 <= i && i < 64 {
		return parseCard(string([]byte{"?A23456789TJ?QK?"[i%16], "SHDC"[i/16]}))
	}
	suit, rank := slices.Index(suitSigns, first), strings.TrimPrefix(name[size:], "-")
	if last, size := utf8.DecodeLastRuneInString(name); suit < 0 {
		suit, rank = slices.Index(suitSigns, last), name[:len(name)-size]
	}
	if rank == "10" {
		rank = "T"
	}
	if i := strings.Index(rankLetters, strings.ToUpper(rank)); suit >= 0 && len(rank) == 1 && i >= 0 {
		return engine.NewCard(engine.Ace+engine.Rank(i), engine.Suit(suit%engine.NumSuits)), true
	}
	return engine.Unseen, false
}

// keepCards drops the gaps from a pile, and refuses whatever else is no card.
func keepCards(pile *[]token) error {
	for _, t := range *pile {
		if len(t.text) == 1 && strings.ContainsAny(t.text, openers+closers) {
			return t.errorf("the brackets do not pair up")
		} else if t.isOther() || t.isDivider() {
			return t.errorf("%s is not a card: write rank then suit, such as 7H or 10S", quote(t.text))
		}
	}
	*pile = slices.DeleteFunc(slices.Clone(*pile), token.isGap)
	return nil
}
