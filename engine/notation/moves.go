package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"klondike/engine"
)

// A MoveFormat is a way to write a list of moves.
type MoveFormat string

// The move formats.
const (
	Plain          MoveFormat = "plain"           // ours: 7H:W-4
	Letters        MoveFormat = "letters"         // MinimalKlondike's: @@AK
	KlondikeSolver MoveFormat = "klondike-solver" // Klondike-Solver's: DR2 W6
)

// MoveFormats lists the move formats, the default first.
func MoveFormats() []MoveFormat { return []MoveFormat{Plain, Letters, KlondikeSolver} }

// A dialect reads and writes one move format. No word belongs to two dialects.
type dialect struct {
	examples string
	knows    func(word string) bool
	play     func(g *game, word string) error
	write    func(before *engine.Position, m engine.Move) string // with whatever should follow it
	tidy     func(text string) string
}

var dialects = map[MoveFormat]dialect{Plain: plain, Letters: letters, KlondikeSolver: klondikeSolver}

// WriteMoves is the moves in that format, without a final newline. They must be legal from the position.
func WriteMoves(f MoveFormat, from engine.Position, r engine.Rules, moves []engine.Move) (string, error) {
	d, ok := dialects[f]
	if !ok {
		return "", fmt.Errorf("unknown move format %s: choose from %s", quote(string(f)), join(MoveFormats(), ", "))
	}
	g := game{position: from.Under(r), rules: r}
	var text strings.Builder
	for _, m := range moves {
		before := g.position
		if err := g.play(m); err != nil {
			return "", err
		}
		text.WriteString(d.write(&before, m))
	}
	return d.tidy(text.String()), nil
}

// ReadMoves reads a list of moves in any format, or the JSON of a solved deal, and plays it from the position.
//
// If the whole list can be read but a move breaks the rules, the error is an *engine.IllegalMoveError, and the moves
// before that one come with it. Any other error means that the file could not be read.
func ReadMoves(file io.Reader, from engine.Position, r engine.Rules) ([]engine.Move, error) {
	words, err := readWords(file)
	if err != nil || len(words) == 0 {
		return nil, err
	}
	d, err := dialectOf(words)
	if err != nil {
		return nil, err
	}
	g := game{position: from.Under(r), rules: r}
	for _, w := range words {
		if err := d.play(&g, w.text); err != nil {
			return g.moves, err
		}
		if len(g.moves) > maxMoves {
			return nil, w.errorf("the list has more than %d moves, the limit", maxMoves)
		}
	}
	if g.turnedOver {
		return nil, words[len(words)-1].errorf("no draw follows the last NEW, but here a turn-over always draws")
	}
	return g.moves, nil
}

const maxMoves = 50_000

var (
	moveNumber  = pattern(`^[0-9]+[.)]$`)
	spacedMarks = pattern(`(?i)([CDHS♣♦♥♠]) *: *([WF1-7]) *[-–] *([WF1-7])`)
)

// readWords reads a move list as words, each with its line.
func readWords(file io.Reader) ([]line, error) {
	lines, err := readLines(file, maxMovesSize, "a list of moves")
	if err == nil {
		lines, err = skipTitles(lines, isMovesTitle, "a list of moves")
	}
	if err == nil && len(lines) > 0 && isJSON(lines[0].text) {
		lines, err = movesInJSON(lines)
	}
	var words []line
	for _, l := range lines {
		for _, word := range fields(spacedMarks().ReplaceAllString(l.text, "$1:$2-$3")) {
			if !moveNumber().MatchString(word) {
				words = append(words, line{number: l.number, text: word})
			}
		}
	}
	return words, err
}

// isMovesTitle is strict, since a mistyped move that passed for a title would change the game unnoticed.
func isMovesTitle(l line) bool {
	words := fields(l.text)
	if isJSON(l.text) || !isProse(l.text) || len(words) == 0 || nearMove().MatchString(l.text) {
		return false
	}
	return 2*count(words, isMove) <= len(words) && !isMove(words[0]) && (len(words) > 1 || !upperCase(words[0]))
}

// nearMove matches a line that starts like a draw, or has part of a move in it.
var nearMove = pattern(`(?i)^"?(?:dr|[0-9]+[.)]|[0-9ATJQK]0?[CDHS♣♦♥♠][: ])|[CDHS♣♦♥♠]:\S-|(?:^|\s)@`)

func upperCase(word string) bool {
	return word == strings.ToUpper(word) && word != strings.ToLower(word)
}

func formatOf(word string) (MoveFormat, bool) {
	for f, d := range dialects {
		if d.knows(word) {
			return f, true
		}
	}
	return "", false
}

func isMove(word string) bool {
	_, ok := formatOf(word)
	return ok
}

const titleAdvice = "; put a # before any other words"

// dialectOf is the dialect of the first word. All the others must be in it too.
func dialectOf(words []line) (dialect, error) {
	f, ok := formatOf(words[0].text)
	if !ok {
		return dialect{}, words[0].isNot("a move, such as " + plain.examples + titleAdvice)
	}
	d := dialects[f]
	for _, w := range words {
		if d.knows(w.text) {
			continue
		}
		wanted := fmt.Sprintf("a move in the %s format that the list starts in, such as %s", f, d.examples)
		if w.number == words[0].number {
			wanted += titleAdvice
		}
		return d, w.isNot(wanted)
	}
	return d, nil
}

// movesInJSON takes the moves out of what solve --json prints, or out of a bare array.
func movesInJSON(lines []line) ([]line, error) {
	list, err := parseJSON(lines)
	if err != nil {
		return nil, err
	}
	if list.isObject() {
		isMoves := func(n node) bool { return strings.EqualFold(n.key, "moves") }
		if count(list.items, isMoves) != 1 {
			return nil, errorAt(list.line, "the JSON must have the key \"moves\", once")
		}
		list = list.items[slices.IndexFunc(list.items, isMoves)]
	}
	if !list.isArray() && list.token != nil {
		return nil, errorAt(list.line, "\"moves\" must be an array")
	}
	var moves []line
	for _, item := range list.items {
		if item.text() == "" {
			return nil, errorAt(item.line, "a move must be in quotes, such as \"7H:W-4\"")
		}
		moves = append(moves, line{number: item.line, text: item.text()})
	}
	return moves, nil
}

// A game follows a list of moves. Other programs' notations name piles, and only the position tells the card.
type game struct {
	position   engine.Position
	rules      engine.Rules
	moves      []engine.Move
	turnedOver bool // the list has turned the waste over, which engine does only with the next draw
}

func (g *game) play(m engine.Move) error {
	if g.turnedOver && m.From == engine.Waste {
		return g.illegal(m, errors.New("the waste has just been turned over"))
	}
	if err := g.position.Apply(g.rules, m); err != nil {
		return g.illegal(m, err)
	}
	g.moves = append(g.moves, m)
	g.turnedOver = g.turnedOver && !m.IsDraw()
	return nil
}

func (g *game) illegal(m engine.Move, why error) error {
	return &engine.IllegalMoveError{Number: len(g.moves) + 1, Move: m, Why: why}
}
