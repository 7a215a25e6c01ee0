package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"klondike/engine"
)

const (
	maxDealSize = 64 << 10
	maxSaveSize = 1 << 20 // KPat saves every move of a game
)

// Position reads one deal or position in any format, or from a picture that we or another solver printed.
func (r Reader) Position(file io.Reader) (engine.Position, error) {
	buffered, limit := bufio.NewReader(file), maxDealSize
	if start, _ := buffered.Peek(256); bytes.Contains(start, []byte("<kpat-game")) {
		limit = maxSaveSize
	}
	lines, err := readLines(buffered, limit, "a deal")
	if err != nil {
		return engine.Position{}, err
	}
	t := table{Reader: r}
	return t.position(t.readFile(lines))
}

// readFile passes over the words around the cards. That cannot lose a card unnoticed, since all 52 are counted.
func (t *table) readFile(lines []line) error {
	var body []cardLine
	lastCards := len(lines) - 1
	for lastCards >= 0 && !hasCards(lines[lastCards]) {
		lastCards--
	}
	for i, l := range lines {
		c := cutLabel(l)
		switch {
		case body == nil && isJSON(l.text):
			return t.readSolvitaire(lines[i:])
		case body == nil && isXML(l.text):
			return t.readKPat(lines[i:])
		case body != nil && isReport(l.text):
			if second := slices.IndexFunc(lines[i:], func(l line) bool { return cutLabel(l).startsDeal() }); second >= 0 {
				return secondDeal(lines[i+second])
			}
			t.skip(lines[i:])
			return t.readCards(body)
		case dealNumber().MatchString(l.text) && i > lastCards && (len(lines) == 1 || strings.Contains(l.text, ":")):
			// It is no title, with no cards below it.
		case c.label == wordsLabel || body == nil && (isRuler(l.text) || dealNumber().MatchString(l.text)):
			t.skipTitle(l)
			continue
		}
		body = append(body, c)
	}
	if len(lines) == 0 {
		return errors.New("there is no deal in it: it is empty, or all comments")
	} else if body == nil {
		return lines[0].isNot("a deal")
	}
	return t.readCards(body)
}

func hasCards(l line) bool {
	c := cutLabel(l)
	return isJSON(l.text) || isXML(l.text) || c.label != wordsLabel && (c.has(token.isCard) || startsWithDigits(c.text))
}

// readCards tells the layout of the lines, and reads them.
func (t *table) readCards(lines []cardLine) error {
	tokens, whole := allTokens(lines), slices.IndexFunc(lines, cardLine.isWholeDeal)
	switch numbered := dealNumber().MatchString(lines[0].text); {
	case whole >= 0 && len(lines) > 1 && (numbered || lines[max(whole, 1)].startsDeal()):
		return secondDeal(lines[max(whole, 1)].line)
	case numbered:
		return t.readDealNumber(lines[0].line)
	case slices.ContainsFunc(lines, cardLine.isLabelled):
		return t.readBoard(lines)
	case slices.ContainsFunc(tokens, token.isDivider):
		return t.readLine(tokens)
	case startsWithDigits(lines[0].text):
		return t.readDigits(lines)
	}
	return t.readUnlabelled(lines)
}

func secondDeal(l line) error {
	return l.errorf("a second deal starts here, and only batch --deals takes more than one: keep one, or put a # before a title")
}
