package answer

import (
	"errors"
	"fmt"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
)

// A VerifyRequest asks whether some moves win a game.
type VerifyRequest struct {
	Game
	Moves Text
}

// A Verification says that they do.
type Verification struct {
	game
	Won    bool `json:"won"` // always, since moves that do not win are an error
	Length int  `json:"length"`
}

// Verify plays the moves under the plain rules. If they can be read but do not win, that is a failure, not bad input.
func Verify(r VerifyRequest) (a Verification, err error) {
	if err := a.load(r.Game, everyCard); err != nil {
		return a, err
	}
	moves, err := a.readPlayed(&r.Moves)
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		err = illegal
	} else if err != nil {
		return a, err
	} else {
		err = engine.Verify(a.position, a.Rules, moves)
	}
	if err != nil {
		return a, Unmet(fmt.Errorf("%w (%v)", err, a.Rules))
	}
	a.Won, a.Length = true, len(moves)
	return a, nil
}

// Text confirms the win.
func (a Verification) Text(words.Style) string {
	return a.heading() + "The moves are legal and win, in " + words.Count(a.Length, "move") + ".\n"
}
