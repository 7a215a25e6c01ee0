package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/record"
)

const (
	maxFileSize  = 1 << 20  // a saved game or an answer in JSON may hold every move of a game
	maxBoardSize = 64 << 10 // for plain text, whose layout takes longer to work out
)

// Game reads a saved game, or a deal or position in any format, or a picture that we or another solver printed.
// Only a saved game has moves, and it has unseen cards whether or not the reader asks for them.
func (r Reader) Game(file io.Reader) (g record.Game, isSaved bool, err error) {
	lines, err := readLines(file, maxFileSize, "a game")
	if err != nil {
		return g, false, err
	}
	if isSavedGame(lines) {
		g, err = r.savedGame(lines)
		return g, true, err
	}
	var notes []string // are held back, since every line of a file in no format would get one
	t := table{Reader: r}
	t.Note = func(note string) { notes = append(notes, note) }
	g.Start, err = t.position(t.readFile(lines))
	if errors.Is(err, errNoLayout) {
		return g, false, unknownLines(lines)
	}
	for _, note := range notes {
		r.notef("%s", note)
	}
	g.Rules = t.Rules
	return g, false, err
}

// Position is where the game in a file stands.
func (r Reader) Position(file io.Reader) (engine.Position, error) {
	g, _, err := r.Game(file)
	p, _ := g.Start.After(g.Rules, g.Moves)
	return p, err
}

// readFile passes over the words around the cards. That cannot lose a card unnoticed, since all 52 are counted.
func (t *table) readFile(lines []line) error {
	if len(lines) == 0 {
		return errors.New("there is no deal in it: it is empty, or all comments")
	}
	var body []cardLine
	lastCards, size := len(lines)-1, 0
	for lastCards >= 0 && !hasCards(lines[lastCards]) {
		lastCards--
	}
	for i, l := range lines {
		c := cutLabel(l)
		stated, statesRules := parseRulesLine(l)
		switch {
		case body == nil && isJSON(l.text):
			return t.readJSON(lines[i:])
		case body == nil && isXML(l.text):
			return t.readKPat(lines[i:])
		case body == nil && statesRules && !t.inSavedGame:
			if err := t.takeRules(stated, l); err != nil {
				return err
			}
			continue
		case body != nil && isReport(l.text):
			if second := slices.IndexFunc(lines[i:], func(l line) bool { return cutLabel(l).startsDeal() }); second >= 0 {
				return secondDeal(lines[i+second])
			}
			t.skip(lines[i:])
			return t.readCards(body)
		case dealNumber().MatchString(l.text) && i > lastCards && (len(lines) == 1 || strings.Contains(l.text, ":")):
			// It is no title, with no cards below it.
		case c.label == wordsLabel || body == nil && (isRuler(l.text) || isReport(l.text) || dealNumber().MatchString(l.text)):
			t.skipTitle(l)
			continue
		}
		body, size = append(body, c), size+len(l.raw)
		if size > maxBoardSize {
			return fmt.Errorf("it is larger than %d KiB, the limit for a deal", maxBoardSize>>10)
		}
	}
	if body == nil {
		return errNoLayout
	}
	return t.readCards(body)
}

// takeRules plays the rules that a file of ours states, except for those that the user gave.
func (t *table) takeRules(stated engine.Rules, l line) error {
	if err := stated.Validate(); err != nil {
		return l.errorf("%w", err)
	}
	t.Rules = stated.With(t.Rules, t.Given)
	return nil
}

func hasCards(l line) bool {
	c := cutLabel(l)
	return isJSON(l.text) || isXML(l.text) || c.label != wordsLabel && (c.has(token.isCard) || startsWithDigits(c.text))
}

// errNoLayout is for lines that are not surely in any layout, so that no reader's complaint applies.
var errNoLayout = errors.New("no layout")

// readCards tells the layout of the lines, and reads them. A layout's own error stands only if the lines are surely in
// it, but for a slip or two.
func (t *table) readCards(lines []cardLine) (err error) {
	const slips = 2
	tokens, whole := allTokens(lines), slices.IndexFunc(lines, cardLine.isWholeDeal)
	dividers, sure := count(tokens, token.isDivider), count(tokens, token.isOther) <= slips
	isPlayersView := len(lines) == engine.NumColumns && count(tokens, token.isUnseen)+count(tokens, token.isMarked) > 0
	switch numbered := dealNumber().MatchString(lines[0].text); {
	case whole >= 0 && len(lines) > 1 && (numbered || lines[max(whole, 1)].startsDeal()):
		return secondDeal(lines[max(whole, 1)].line)
	case numbered:
		return t.readDealNumber(lines[0].line)
	case slices.ContainsFunc(lines, cardLine.isLabelled) || isPlayersView && dividers == 0 && whole < 0:
		err = t.readBoard(lines)
		sure = sure && dividers == 0 && len(lines)-count(lines, cardLine.namesPile) > 1
	case dividers > 0:
		err = t.readLine(tokens)
		sure = sure && dividers >= engine.NumColumns-slips && dividers <= engine.NumColumns+slips
	case startsWithDigits(lines[0].text):
		return t.readDigits(lines)
	default:
		err = t.readNames(lines)
		sure = sure && len(tokens) >= engine.DeckSize-slips && len(tokens) <= engine.DeckSize+slips
	}
	if err != nil && !sure {
		return errNoLayout
	}
	return err
}

func secondDeal(l line) error {
	return l.errorf("a second deal starts here, and only batch --deals takes more than one: keep one, or put a # before a title")
}
