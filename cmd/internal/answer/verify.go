package answer

import (
	"errors"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
)

// A Verification says that some moves win a game.
type Verification struct {
	game
	Won    bool `json:"won"` // always, since moves that do not win are an error
	Length int  `json:"length"`
}

// Verify plays the moves under the plain rules. If they can be read but do not win, the request is unmet, and not bad.
func Verify(g Game, list *Text) (a Verification, err error) {
	if err := a.load(g, everyCard); err != nil {
		return a, err
	}
	moves, err := a.readPlayed(list)
	if broken, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		return a, unmetf("%w (%v)", broken, a.Rules)
	} else if err != nil {
		return a, err
	}
	if err := engine.Verify(a.position, a.Rules, moves); err != nil {
		return a, unmetf("%w (%v)", err, a.Rules)
	}
	a.Won, a.Length = true, len(moves)
	return a, nil
}

// Text confirms the win.
func (a Verification) Text(words.Style) string {
	return a.heading() + "The moves are legal and win, in " + words.Count(a.Length, "move") + ".\n"
}
