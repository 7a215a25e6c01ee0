package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
	"klondike/engine/record"
)

// A saved game has a heading with its format, its rules, the board at the start, and then the moves:
//
//	Klondike game, format 1
//	Rules: Draw 3, closed, no worry-back, unlimited passes
//	Talon: ?? ?? ...
//	...
//	Played:
//	8C:6-4 =9C
//	draw =8D =4D =7H
//
// What a release has written, every later one must read.
const savedFormat = 1

var (
	savedHeading = pattern(`(?i)^"?klondike[\s\pZ]+game,?[\s\pZ]+format[\s\pZ]+(\d+)\b`)
	isPlayed     = matcher(`(?i)^"?played[\s\pZ]*:\W*$`)
)

// parseRulesLine reads the line that states the rules in a saved game, a board or a picture.
func parseRulesLine(l line) (engine.Rules, bool) {
	text, isLabelled := strings.CutPrefix(strings.ToLower(strings.TrimPrefix(l.text, `"`)), "rules:")
	if !isLabelled {
		return engine.Rules{}, false
	}
	return engine.ParseRules(text)
}

func isSavedGame(lines []line) bool {
	return slices.ContainsFunc(lines, isSavedHeading)
}

func isSavedHeading(l line) bool { return savedHeading().MatchString(l.text) }

// cutSaved parts a saved game into its rules, its board and its moves.
func cutSaved(lines []line) (rules engine.Rules, board, moves []line, err error) {
	if slices.ContainsFunc(lines[1:], isSavedHeading) {
		return rules, nil, nil, lines[0].errorf("a file holds one saved game, with nothing but # comments above its heading")
	}
	played := slices.IndexFunc(lines, func(l line) bool { return isPlayed(l.text) })
	if format := savedHeading().FindStringSubmatch(lines[0].text)[1]; format != strconv.Itoa(savedFormat) {
		return rules, nil, nil, lines[0].errorf("this game is in format %s, which needs a later klondike", format)
	} else if played < 3 {
		return rules, nil, nil, lines[0].errorf("a saved game needs its rules, a board, and the line \"Played:\"")
	}
	rules, ok := parseRulesLine(lines[1])
	if !ok {
		return rules, nil, nil, lines[1].isNot("the rules of a saved game, such as \"Rules: " + engine.DefaultRules().String() + `"`)
	}
	if err := rules.Validate(); err != nil {
		return rules, nil, nil, lines[1].errorf("%w", err)
	}
	return rules, lines[2:played], lines[played+1:], nil
}

func (r Reader) savedGame(lines []line) (g record.Game, err error) {
	rules, board, moves, err := cutSaved(lines)
	if err != nil {
		return g, err
	}
	if rules.With(r.Rules, r.Given) != rules {
		return g, fmt.Errorf("the game was saved under other rules than those given: %v", rules)
	}
	r.Rules, r.Unseen = rules, true
	t := table{Reader: r, inSavedGame: true}
	if g.Start, err = t.position(t.readFile(board)); err != nil {
		return g, err
	}
	g.Rules = rules
	return r.playLines(moves, g)
}

// WriteSaved is the text of a game's file. A card that was first seen when a move showed it is named beside that move.
func WriteSaved(g record.Game) string {
	board := g.Start.Under(g.Rules)
	hidden := board.Stock.Cards()
	for _, column := range board.Columns {
		hidden = append(hidden, column.Cards()[:column.FaceDown]...)
	}

	var moves strings.Builder
	var named []engine.Card
	p := board
	for _, m := range g.Moves {
		moves.WriteString(m.String())
		shown := p.Shows(g.Rules, m)
		isNew := func(c engine.Card) bool {
			return c != engine.Unseen && slices.Contains(hidden, c) && !slices.Contains(named, c)
		}
		if slices.ContainsFunc(shown, isNew) {
			moves.WriteString(" =" + join(shown, " ="))
			named = append(named, slices.DeleteFunc(shown, func(c engine.Card) bool { return !isNew(c) })...)
		}
		moves.WriteString("\n")
		_ = p.Apply(g.Rules, m)
	}
	for _, c := range named {
		board = record.Without(board, c)
	}
	return fmt.Sprintf("Klondike game, format %d\nRules: %v\n%s\nPlayed:\n%s", savedFormat, g.Rules, writeBoard(board), &moves)
}
