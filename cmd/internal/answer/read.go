package answer

import (
	"strings"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
)

// A Text is a position or a list of moves, in any notation that is read.
type Text struct {
	Name    string // what messages call it
	Content string // its bytes as they were saved
}

// blame marks an error as the text's.
func (t *Text) blame(err error) error {
	if err == nil {
		return nil
	}
	return BadInputf("%s: %w", t.Name, err)
}

// sight says whether a board must show every card.
type sight bool

const (
	everyCard  sight = false
	someUnseen sight = true
)

// Note is a reader's note about a text, as it is shown.
func Note(name, note string) string { return "Note: " + words.OneLine(name) + ": " + note }

// FaceUpNote warns of a position that is face up unasked, since its file most likely lacks the marks.
func FaceUpNote(where string) string {
	return "Note: " + words.OneLine(where) + " marks no card as face down (<7H> on a board, 7h in JSON), " +
		"so it is played as the face-up game."
}

func (g *game) reader(t *Text) notation.Reader {
	note := func(note string) { g.notes = append(g.notes, Note(t.Name, note)) }
	return notation.Reader{Rules: g.Rules, MoveFormat: g.movesFormat, Note: note}
}

// readBoard sets the game's position from a text, and its rules to those that the position is played under.
func (g *game) readBoard(board *Text, shown sight) (err error) {
	r := g.reader(board)
	r.Unseen = shown == someUnseen
	if g.position, err = r.Position(strings.NewReader(board.Content)); err != nil {
		return board.blame(err)
	}
	if g.position.FaceUpUnasked(g.Rules) {
		g.Rules.FaceUp, g.notes = true, append(g.notes, FaceUpNote(board.Name))
	}
	return nil
}

// readMoves reads moves that are legal from the game's position. An illegal one is an *engine.IllegalMoveError.
func (g *game) readMoves(list *Text) ([]engine.Move, error) {
	moves, err := g.reader(list).Moves(strings.NewReader(list.Content), g.position)
	return moves, list.blame(err)
}
