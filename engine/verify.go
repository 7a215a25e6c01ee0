package engine

import (
	"errors"
	"fmt"
)

// ErrNotWon is wrapped by Verify's error when every move is legal but the game is not won at the end.
var ErrNotWon = errors.New("the moves are legal but do not win")

// An IllegalMoveError names the first illegal move of a list.
type IllegalMoveError struct {
	Number int // from 1
	Move   Move
	Why    error
}

func (e *IllegalMoveError) Error() string {
	return fmt.Sprintf("move %d (%v) is illegal: %v", e.Number, e.Move, e.Why)
}

// After is the position after all the moves. At an illegal move it stops, with an *IllegalMoveError.
func (p Position) After(r Rules, moves []Move) (Position, error) {
	for i, m := range moves {
		if err := p.Apply(r, m); err != nil {
			return p, &IllegalMoveError{Number: i + 1, Move: m, Why: err}
		}
	}
	return p, nil
}

// Verify returns nil exactly when the moves are legal and end with every card on the foundations.
func Verify(p Position, r Rules, moves []Move) error {
	if err := errors.Join(r.Validate(), p.Validate()); err != nil {
		return err
	}
	end, err := p.After(r, moves)
	if err != nil || end.Won() {
		return err
	}
	return fmt.Errorf("%w: %d of %d cards are on the foundations", ErrNotWon, end.CardsUp(), DeckSize)
}
