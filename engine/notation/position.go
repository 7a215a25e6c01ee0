package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/title"
	"klondike/engine/notation/internal/token"
	"klondike/engine/record"
)

// Game reads a saved game, or a deal or position in any format, or a picture that we or another solver printed.
// Only a saved game has moves, and it has unseen cards whether or not the reader asks for them.
func (r Reader) Game(file io.Reader) (g record.Game, isSaved bool, err error) {
	lines, err := input.ReadLines(file, maxFileSize, "a game")
	if err != nil {
		return g, false, err
	}
	if slices.ContainsFunc(lines, isSavedHeading) {
		g, err = r.savedGame(lines)
		return g, true, err
	}
	var notes []string // are held back, since every line of a file in no format would get one
	d := draft{Reader: r}
	d.Note = func(note string) { notes = append(notes, note) }
	g.Start, err = d.position(d.readFile(lines))
	if errors.Is(err, errNoFormat) {
		return g, false, describeUnknown(lines)
	}
	for _, note := range notes {
		r.notef("%s", note)
	}
	g.Rules = d.Rules
	return g, false, err
}

// Position is where the game in a file stands.
func (r Reader) Position(file io.Reader) (engine.Position, error) {
	g, _, err := r.Game(file)
	p, _ := g.Start.After(g.Rules, g.Moves)
	return p, err
}

// readFile passes over the words around the cards. That cannot lose a card unnoticed, since all 52 are counted.
func (d *draft) readFile(lines []input.Line) error {
	if len(lines) == 0 {
		return errors.New("there is no deal in it: it is empty, or all comments")
	}
	var body []token.Line
	lastCards, size := len(lines)-1, 0
	for lastCards >= 0 && !hasCards(lines[lastCards]) {
		lastCards--
	}
	for i, l := range lines {
		c, atTop := token.Cut(l), body == nil
		// "Game: 5" is a title above cards. With none below it, it is the deal.
		numbered := token.IsDealNumber(l.Text)
		isDeal := numbered && i > lastCards && (len(lines) == 1 || strings.Contains(l.Text, ":"))
		switch stated, statesRules := parseRulesLine(l); {
		case atTop && isJSON(l.Text):
			return d.readJSON(lines[i:])
		case atTop && isXML(l.Text):
			return d.readKPat(lines[i:])
		case atTop && statesRules && !d.inSavedGame:
			if err := d.takeRules(stated, l); err != nil {
				return err
			}
		case !atTop && title.IsReport(l.Text):
			return d.readPrintout(body, lines[i:])
		case !isDeal && (c.Label == token.Words || atTop && (numbered || title.IsRuler(l.Text) || title.IsReport(l.Text))):
			d.skipTitles(l)
		case size+len(l.Raw) > maxBoardSize:
			return fmt.Errorf("it is larger than %d KiB, the limit for a deal", maxBoardSize>>10)
		default:
			body, size = append(body, c), size+len(l.Raw)
		}
	}
	return d.readCards(body)
}

func hasCards(l input.Line) bool {
	c := token.Cut(l)
	return isJSON(l.Text) || isXML(l.Text) || c.Label != token.Words && (c.Has(token.IsCard) || startsWithDigits(c.Text))
}

// takeRules plays the rules that a file of ours states, except for those that the user gave.
func (d *draft) takeRules(stated engine.Rules, l input.Line) error {
	if err := stated.Validate(); err != nil {
		return l.Errorf("%w", err)
	}
	d.Rules = stated.With(d.Rules, d.Given)
	return nil
}

// readPrintout reads the cards, and skips what a solver printed below them.
func (d *draft) readPrintout(cards []token.Line, below []input.Line) error {
	if i := slices.IndexFunc(below, func(l input.Line) bool { return token.Cut(l).StartsDeal() }); i >= 0 {
		return secondDeal(below[i])
	}
	d.skip(below...)
	return d.readCards(cards)
}

// readCards tells the format of the lines, and reads them. That format's error stands only if the lines are surely in
// it, but for a slip or two. Otherwise it would send the file's owner to mend the wrong thing.
func (d *draft) readCards(lines []token.Line) (err error) {
	const slips = 2
	tokens, whole := token.All(lines), slices.IndexFunc(lines, token.Line.IsWholeDeal)
	dividers, sure := slice.Count(tokens, token.IsDivider), slice.Count(tokens, token.IsOther) <= slips
	isColumnsAlone := len(lines) == engine.NumColumns && slices.ContainsFunc(tokens, token.IsHidden) && dividers == 0 && whole < 0
	switch {
	case len(lines) == 0:
		return errNoFormat
	case whole >= 0 && len(lines) > 1 && (token.IsDealNumber(lines[0].Text) || lines[max(whole, 1)].StartsDeal()):
		return secondDeal(lines[max(whole, 1)].Line)
	case token.IsDealNumber(lines[0].Text):
		return d.readDealNumber(lines[0].Line)
	case slices.ContainsFunc(lines, token.Line.IsLabelled) || isColumnsAlone:
		err = d.readBoard(lines)
		sure = sure && dividers == 0 && len(lines)-slice.Count(lines, token.Line.NamesPile) > 1
	case dividers > 0:
		err = d.readLine(tokens)
		sure = sure && dividers >= engine.NumColumns-slips && dividers <= engine.NumColumns+slips
	case startsWithDigits(lines[0].Text):
		return d.readDigits(lines)
	default:
		err = d.readNames(lines)
		sure = sure && len(tokens) >= engine.DeckSize-slips && len(tokens) <= engine.DeckSize+slips
	}
	if err != nil && !sure {
		return errNoFormat
	}
	return err
}

func secondDeal(l input.Line) error {
	return l.Errorf("a second deal starts here, and only batch --deals takes more than one: keep one, or put a # before a title")
}
