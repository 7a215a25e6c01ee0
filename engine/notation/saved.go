package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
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
	savedHeading = input.Pattern(`(?i)^"?klondike[\s\pZ]+game,?[\s\pZ]+format[\s\pZ]+(\d+)\b`)
	isPlayed     = input.Matcher(`(?i)^"?played[\s\pZ]*:\W*$`)
)

func isSavedHeading(l input.Line) bool { return savedHeading().MatchString(l.Text) }

// parseRulesLine reads the line that states the rules in a saved game, a board or a picture.
func parseRulesLine(l input.Line) (engine.Rules, bool) {
	if text, ok := strings.CutPrefix(strings.ToLower(strings.TrimPrefix(l.Text, `"`)), "rules:"); ok {
		return engine.ParseRules(text)
	}
	return engine.Rules{}, false
}

// cutSaved parts a saved game into its rules, its board and its moves.
func cutSaved(lines []input.Line) (rules engine.Rules, board, moves []input.Line, err error) {
	if slices.ContainsFunc(lines[1:], isSavedHeading) {
		return rules, nil, nil, lines[0].Errorf("a file holds one saved game, with nothing but # comments above its heading")
	}
	played := slices.IndexFunc(lines, func(l input.Line) bool { return isPlayed(l.Text) })
	if format := savedHeading().FindStringSubmatch(lines[0].Text)[1]; format != strconv.Itoa(savedFormat) {
		return rules, nil, nil, lines[0].Errorf("this game is in format %s, which needs a later klondike", format)
	} else if played < 3 {
		return rules, nil, nil, lines[0].Errorf("a saved game needs its rules, a board, and the line \"Played:\"")
	}
	rules, ok := parseRulesLine(lines[1])
	if !ok {
		return rules, nil, nil, lines[1].IsNot("the rules of a saved game, such as \"Rules: " + engine.DefaultRules().String() + `"`)
	} else if err := rules.Validate(); err != nil {
		return rules, nil, nil, lines[1].Errorf("%w", err)
	}
	return rules, lines[2:played], lines[played+1:], nil
}

func (r Reader) savedGame(lines []input.Line) (record.Game, error) {
	rules, board, moves, err := cutSaved(lines)
	if err != nil {
		return record.Game{}, err
	} else if rules.With(r.Rules, r.Given) != rules {
		return record.Game{}, fmt.Errorf("the game was saved under other rules than those given: %v", rules)
	}
	r.Rules, r.Unseen = rules, true
	d := draft{Reader: r, inSavedGame: true}
	start, err := d.position(d.readFile(board))
	if errors.Is(err, errNoFormat) {
		return record.Game{}, describeUnknown(board)
	} else if err != nil {
		return record.Game{}, err
	}
	return r.playLines(moves, record.Game{Start: start, Rules: rules})
}

// WriteSaved is the text of a game's file. A card that was first seen when a move showed it is named beside that move.
func WriteSaved(g record.Game) string {
	start, shown := g.AsSeen()
	text := fmt.Appendf(nil, "Klondike game, format %d\nRules: %v\n%s\nPlayed:\n", savedFormat, g.Rules, writeBoard(start))
	for i, m := range g.Moves {
		text = append(text, m.String()...)
		for _, c := range shown[i] {
			text = fmt.Appendf(text, " =%v", c)
		}
		text = append(text, '\n')
	}
	return string(text)
}
