package notation

import (
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
)

// A cardLine is a line of a position, cut into its label and its tokens.
type cardLine struct {
	line   // from after the label
	label  label
	column int // the number in the label, or noNumber
	tokens []token
	under  *[]token // in a board, the pile that the line may be the rest of
}

const noNumber = -1

// A label says what a line holds.
type label uint8

const (
	noLabel     label = iota
	wordsLabel        // no label, and no cards to read: a title or a remark
	numberLabel       // "3:", which may count columns, piles or rows
	columnLabel       // "Column 3:", or a bare ":"
	tableauLabel
	headingLabel // the numbers 1 to 7, over rows of cards
	stockLabel
	backwardsLabel // KSolve's "naloT:": the stock of a deal whose columns start from the face-up card
	wasteLabel
	foundationsLabel
	suitLabel // of one foundation
	passesLabel
)

var labels = map[string]label{
	"tableau": tableauLabel, "stock": stockLabel, "talon": stockLabel, "nalot": backwardsLabel, "nolat": backwardsLabel,
	"waste": wasteLabel, "foundation": foundationsLabel, "passes used": passesLabel,
	"club": suitLabel, "diamond": suitLabel, "heart": suitLabel, "spade": suitLabel,
}

var (
	columnPrefix   = pattern(`(?i)^"?(?:(col|column|pile|tableau)?\s*([0-9]|1[0-2])\s*[:.)]|:)`)
	namePrefix     = pattern(`(?i)^"?(passes used|[a-z]+?)s?(?:[\s\pZ]*:|[\s\pZ,;"]|$)`)
	isLabelledDeal = matcher(`(?i)^deal\s*:(?:\s*[0-9]{30}|.{100})`)
	cardCount      = pattern(`(?i)^[\s(]*([0-9]{1,2})(?:\s+(?:cards?|unseen|unknown|hidden|left|face.down))*(?:[\s\pZ),;"]+|$)`)
	isHeading      = matcher(`^"?` + strings.Join(strings.Split("1234567", ""), `[\s\pZ,;"]+`) + `[,;"]*$`)
)

func cutLabel(l line) cardLine {
	c, prefix := cardLine{line: l, column: noNumber}, ""
	if m := columnPrefix().FindStringSubmatch(l.text); isHeading(l.text) {
		c.label = headingLabel
	} else if m != nil {
		if c.label, prefix = columnLabel, m[0]; m[2] != "" {
			c.column, _ = strconv.Atoi(m[2])
		}
		if m[1] == "" && m[2] != "" {
			c.label = numberLabel
		}
	} else if m := namePrefix().FindStringSubmatch(l.text); m != nil {
		if c.label = labels[strings.ToLower(m[1])]; c.label != noLabel || isLabelledDeal(l.text) {
			prefix = m[0]
		}
	}
	if prefix != "" {
		c.line = l.with(strings.TrimSpace(l.text[len(prefix):]))
	}
	c.tokens = tokenise(c.line)
	if m := cardCount().FindStringSubmatch(c.text); m != nil && (c.label == stockLabel || c.label == wasteLabel) {
		unseen, _ := strconv.Atoi(m[1])
		if rest := tokenise(l.with(c.text[len(m[0]):])); !slices.ContainsFunc(rest, token.isOther) {
			c.tokens = append(slices.Repeat([]token{{line: l.number}}, unseen), rest...)
		}
	}
	isPromised := c.label == headingLabel || c.namesPile() && c.label != suitLabel && strings.Contains(prefix, ":")
	if !isPromised && c.isWords() {
		return cardLine{line: l, label: wordsLabel, column: noNumber, tokens: c.tokens}
	}
	return c
}

// isWords holds for words with few cards among them, and for a ruler too long to stand for an empty pile.
func (c cardLine) isWords() bool {
	others := count(c.tokens, token.isOther)
	return (others > 0 && others >= count(c.tokens, token.isCard) || isRuler(c.text)) && isProse(c.text) && !hasManyDigits(c.text)
}

func (c cardLine) has(test func(token) bool) bool { return slices.ContainsFunc(c.tokens, test) }

func (c cardLine) isLabelled() bool { return c.label > wordsLabel }

func (c cardLine) namesPile() bool { return c.label > headingLabel }

// isWholeDeal allows for a few mistyped cards.
func (c cardLine) isWholeDeal() bool {
	return count(c.tokens, token.isCard) >= engine.DeckSize-2 || digitsLine().MatchString(c.text) ||
		dealNumber().MatchString(c.text)
}

func (c cardLine) startsDeal() bool { return c.isWholeDeal() || c.namesPile() || c.column == 0 }

func allTokens(lines []cardLine) (tokens []token) {
	for _, c := range lines {
		tokens = append(tokens, c.tokens...)
	}
	return tokens
}
