// Package notation reads and writes deals, positions, move lists and seed lists, in our formats and other programs'.
// docs/formats.md describes each. Readers tell the format from the text, and take it as people save and type it. They
// never guess at a card: an error names the line and the cause, and is safe to print on a terminal.
//
// A position is read in four stages. Bytes become lines (internal/input), and a line becomes a label and tokens
// (internal/token). position.go tells the format, whose reader puts the cards in a draft, and draft.go checks that.
// The guessing is kept apart: at titles (internal/title), at rows of cards (internal/tableau) and at spreadsheets
// (internal/sheet).
package notation

import (
	"bufio"
	"bytes"
	"fmt"
	"io"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/title"
)

// The limits, in bytes.
const (
	maxFileSize  = 1 << 20   // a saved game or an answer in JSON may hold every move of a game
	maxBoardSize = 64 << 10  // for plain text, whose format takes longer to work out
	maxMovesSize = 256 << 10 // for a list of moves
	maxLineSize  = 64 << 10  // in a list of seeds or deals
)

// A Reader reads files for a game under some rules, and reports what the person who gave them should know.
type Reader struct {
	Rules      engine.Rules      // to be played, unless the file is one of ours that states others
	Given      []engine.RuleName // those that the user gave: they override a picture or JSON, and must agree with a saved game
	Unseen     bool              // lets ?? stand for a card that a player has not seen, which becomes engine.Unseen
	MoveFormat MoveFormat        // "klondike-solver" or "ksolve" says what DRn counts. The text tells all else.
	Note       func(text string) // is told of each line that is skipped, and each doubt; may be nil
	Skipped    func(line int)    // is told the number of each such line too; may be nil
}

func (r Reader) notef(format string, args ...any) {
	if r.Note != nil {
		r.Note(fmt.Sprintf(format, args...))
	}
}

// skip names lines that are passed over, in one note.
func (r Reader) skip(lines ...input.Line) {
	for _, l := range lines {
		if r.Skipped != nil {
			r.Skipped(l.Number)
		}
	}
	if len(lines) == 1 {
		r.notef("line %d was skipped: %s", lines[0].Number, input.Quote(lines[0].Text))
	} else if len(lines) > 1 {
		r.notef("lines %d to %d were skipped, from %s", lines[0].Number, lines[len(lines)-1].Number, input.Quote(lines[0].Text))
	}
}

// skipTitles names each title, and warns of any whose writer may think that it sets the rules.
func (r Reader) skipTitles(titles ...input.Line) {
	for _, l := range titles {
		r.skip(l)
		if title.StatesOtherRules(l.Text, r.Rules) {
			r.notef("line %d states rules, but a title does not set them, and the game is played as %v. "+
				"The flags are --draw, --passes, --face-up and --worry-back", l.Number, r.Rules)
		}
	}
}

// Parse reads one deal or position in any format. Every card must be there once.
func Parse(data []byte) (engine.Position, error) { return Reader{}.Position(bytes.NewReader(data)) }

// ReadText is the text of a file in some other format, such as JSON, taken as the readers here take theirs: in UTF-8
// or UTF-16, with any line ends, and less its comments. Lines keep their numbers. It gives up beyond 1 MiB.
func ReadText(file io.Reader) (string, error) {
	lines, err := input.ReadLines(file, maxFileSize, "such a file")
	if err != nil || len(lines) == 0 {
		return "", err
	}
	return input.Join(lines), nil
}

// SplitLines makes a splitter for one text whose lines end in LF, CR or both. It does not wait to see what follows a CR.
func SplitLines() bufio.SplitFunc { return input.SplitLines() }
