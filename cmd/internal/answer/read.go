package answer

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
)

// A Text is a position or a list of moves, in any notation that is read.
type Text struct {
	Name    string // what messages call it
	Content string // its bytes as they were saved

	lines []string // what messages call each line, if the text was written for the user, who has never seen it
}

// blame marks an error as the text's.
func (t *Text) blame(err error) error {
	if err == nil {
		return nil
	}
	if t.lines != nil {
		err = errors.New(t.withLinesNamed(err.Error()))
	}
	return BadInputf("%s: %w", t.Name, err)
}

// withLinesNamed turns "lines 1 to 10: 8S appears twice (line 4 and line 5)" into "8S appears twice (column 1 and column 2)".
func (t *Text) withLinesNamed(message string) string {
	message = regexp.MustCompile(`^lines \d+ to \d+: | from line \d+`).ReplaceAllString(message, "")
	var replacements []string
	for i, name := range slices.Backward(t.lines) { // line 10 before line 1
		replacements = append(replacements, fmt.Sprint("line ", i+1), name)
	}
	return strings.NewReplacer(replacements...).Replace(message)
}

// A MoveList is the value of a JSON key that holds moves.
type MoveList string

// UnmarshalJSON takes an array of moves, or a string.
func (m *MoveList) UnmarshalJSON(value []byte) error {
	var moves []string
	if json.Unmarshal(value, &moves) == nil {
		*m = MoveList(strings.Join(moves, "\n"))
	} else if json.Unmarshal(value, (*string)(m)) != nil {
		return errors.New(`it must be a list of moves, such as ["draw", "7H:W-4"], or their text`)
	}
	return nil
}

// Text is nil if the list is.
func (m *MoveList) Text(key string) *Text {
	if m == nil {
		return nil
	}
	return &Text{Name: key, Content: string(*m)}
}

// isSavedAs reports whether a list of moves is the very saved game that the game was read from.
func (g *game) isSavedAs(list *Text) bool { return g.saved != nil && g.saved.Content == list.Content }

// knownCards says whether a board must name every card.
type knownCards bool

const (
	everyCard  knownCards = true
	someUnseen knownCards = false
)

// Decoded reads text in UTF-8, or in the encoding that a byte-order mark names.
func Decoded(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

// Note is a reader's note about a text, as it is shown.
func Note(name, note string) string { return "Note: " + words.OneLine(name) + ": " + note }

// FaceUpNote warns of a position that is face up unasked, since its file most likely lacks the marks.
func FaceUpNote(where string, p *engine.Position) string {
	return "Note: " + words.OneLine(where) + " marks no card as face down (<7H> on a board, 7h in JSON), and " + p.Oddity() +
		", so it is played as the face-up game."
}

func (g *game) reader(t *Text) notation.Reader {
	note := func(note string) {
		if t.lines != nil {
			note = t.withLinesNamed(note)
		}
		g.notes = append(g.notes, Note(t.Name, note))
	}
	return notation.Reader{Rules: g.Rules, MoveFormat: g.movesFormat, Note: note}
}

// readBoard starts the record from a text, and sets the rules to those that it is played under.
func (g *game) readBoard(board *Text, given []engine.RuleName, cards knownCards) error {
	g.origin = board.Name
	r := g.reader(board)
	r.Given, r.Unseen = given, cards == someUnseen
	read, isSaved, err := r.Game(strings.NewReader(board.Content))
	switch {
	case err != nil:
		return board.blame(err)
	case isSaved:
		g.saved = board
	case read.Start.FaceUpUnasked(read.Rules):
		read.Rules.FaceUp = true
		g.notes = append(g.notes, FaceUpNote(board.Name, &read.Start))
	}
	g.record, g.Rules = read, read.Rules
	return nil
}

// readMoves reads moves that are legal at the end of the record, and adds them to it. An illegal one is an
// *engine.IllegalMoveError.
func (g *game) readMoves(list *Text) (_ []engine.Move, err error) {
	before := len(g.record.Moves)
	g.record, err = g.reader(list).Continue(strings.NewReader(list.Content), g.record)
	return g.record.Moves[before:], list.blame(err)
}

// readPlayed reads the moves that a request is about. If they are in the saved game that is its board, they are that
// game's own, and the position goes back to its start.
func (g *game) readPlayed(list *Text) (moves []engine.Move, err error) {
	moves = g.record.Moves
	if !g.isSavedAs(list) {
		moves, err = g.readMoves(list)
	}
	if err == nil {
		g.goTo(len(g.record.Moves) - len(moves)) // with any cards that they have named
	}
	return moves, err
}
