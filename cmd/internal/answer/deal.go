package answer

import (
	"klondike/cmd/internal/answer/words"
	"klondike/engine/notation"
)

// A DealRequest asks to see a game.
type DealRequest struct {
	Game
	Format notation.Format // of a file; empty for a picture
}

// A Layout is a game's position, as a picture or as a file.
type Layout struct {
	game
	File string `json:"text,omitempty"` // in the format that was asked for, if any
}

// Deal lays a game out.
func Deal(r DealRequest) (a Layout, err error) {
	if err := a.load(r.Game, everyCard); err != nil || r.Format == "" {
		return a, err
	}
	a.File, err = notation.Write(r.Format, a.position, a.Rules)
	return a, BadInput(err)
}

// Text is the file, or else the picture.
func (a Layout) Text(style words.Style) string {
	if a.File != "" {
		return a.File + "\n"
	}
	return a.heading() + "\n" + style.Board(a.position) + "\n" + words.Key
}
