package answer

import (
	"strings"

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

// readBoard sets the game's position from a text.
func (g *game) readBoard(board *Text, shown sight) (err error) {
	read := notation.Read
	if shown == someUnseen {
		read = notation.ReadWithUnseen
	}
	if g.position, err = read(strings.NewReader(board.Content)); err != nil {
		return board.blame(err)
	}
	if FaceUpUnasked(&g.position, g.Rules) {
		g.notes = append(g.notes, FaceUpNote(board.Name))
	}
	return nil
}

// readMoves reads moves that are legal from the game's position. An illegal one is an *engine.IllegalMoveError.
func (g *game) readMoves(list *Text) ([]engine.Move, error) {
	moves, err := notation.ReadMoves(strings.NewReader(list.Content), g.position, g.Rules)
	return moves, list.blame(err)
}
