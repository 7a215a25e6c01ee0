package answer

import (
	"klondike/cmd/internal/answer/words"
	"klondike/engine/notation"
)

// A DealRequest asks to see a game.
type DealRequest struct {
	Format notation.Format `json:"format"` // of a file; empty for a picture
}

// A Dealt is a game's position, as a picture or as a file.
type Dealt struct {
	game
	File string `json:"text,omitempty"` // in the format that was asked for, if any
}

// Deal shows a game.
func Deal(g Game, r DealRequest) (a Dealt, err error) {
	if err := a.load(g, everyCard); err != nil || r.Format == "" {
		return a, err
	}
	a.File, err = notation.Write(r.Format, a.position, a.Rules)
	return a, BadInput(err)
}

// Text is the file, or else the picture.
func (a Dealt) Text(style words.Style) string {
	if a.File != "" {
		return a.File + "\n"
	}
	return a.heading() + "\n" + style.Board(a.position) + "\n" + words.Key
}
