package runfile

import (
	"strings"

	"klondike/engine"
	"klondike/engine/notation"
)

// columnMark starts a column of a board that could be taken for rows. A key always has columns, and format 1 spells it
// without the marks.
const columnMark = ": "

// KeyOfDeal is the key of a listed deal: one line if that can hold it, and otherwise a board.
func KeyOfDeal(p *engine.Position) Key {
	text, err := notation.Write(notation.Line, *p, engine.Rules{})
	if err != nil {
		text, _ = notation.Write(notation.Board, *p, engine.Rules{}) // holds any position
	}
	return Key{Text: strings.ReplaceAll(text, "\n"+columnMark, "\n")}
}

// Board is the position of a key that is a board. A seed and a fresh closed deal have none.
func (k Key) Board() (p engine.Position, ok bool) {
	if strings.Count(k.Text, "\n") < engine.NumColumns {
		return p, false
	}
	lines := strings.Split(k.Text, "\n")
	for i := len(lines) - engine.NumColumns; i < len(lines); i++ {
		lines[i] = columnMark + lines[i]
	}
	p, err := notation.Parse([]byte(strings.Join(lines, "\n")))
	return p, err == nil
}
