// Package notation reads and writes deals, positions, move lists and seed lists, in our formats and other programs'.
//
// Readers tell the format from the text, and take it as people save and type it. They never guess at a card: an
// error names the line and the cause, and is safe to print on a terminal.
//
// A position is read in four stages. Bytes become lines (text.go), and a line becomes a label and tokens (label.go,
// token.go). A layout puts the cards on a table (fresh.go, board.go, solvitaire.go, kpat.go), and the table is checked
// (table.go).
package notation

import (
	"bytes"
	"fmt"
	"io"

	"klondike/engine"
)

// A Reader reads files for a game under some rules, and reports what the person who gave them should know.
type Reader struct {
	Rules      engine.Rules      // to be played, unless the file is one of ours that states others
	Given      []engine.RuleName // those that the user gave: they override a picture or JSON, and must agree with a saved game
	Unseen     bool              // lets ?? stand for a card that a player has not seen, which becomes engine.Unseen
	MoveFormat MoveFormat        // KlondikeSolver or KSolve says what DRn counts. The text tells all else.
	Note       func(text string) // is told of each line that is skipped, and each doubt; may be nil
	Skipped    func(line int)    // is told the number of each such line too; may be nil
}

func (r Reader) notef(format string, args ...any) {
	if r.Note != nil {
		r.Note(fmt.Sprintf(format, args...))
	}
}

// Parse reads one deal or position in any format. Every card must be there once.
func Parse(data []byte) (engine.Position, error) { return Reader{}.Position(bytes.NewReader(data)) }

// ReadText is the text of a file in some other format, such as JSON, taken as the readers here take theirs: in UTF-8
// or UTF-16, with any line ends, and less its comments. Lines keep their numbers. It gives up beyond 1 MiB.
func ReadText(file io.Reader) (string, error) {
	lines, err := readLines(file, 1<<20, "such a file")
	if err != nil || len(lines) == 0 {
		return "", err
	}
	return joinLines(lines), nil
}
