package answer

import (
	"bufio"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/record"
)

// The coach writes its file afresh after every entry, and must not lose what the user has added to it:
//
//	# stuck?
//	draw =8D =4D =7H  # no help
//
// So when the file is read, each such remark is tied to a row of the game, here its first move. When it is written, the
// remark goes back above or beside that row, even if the row is now spelled otherwise or stands elsewhere.

// A remark is a comment or a blank line.
type remark struct {
	text   string // byte for byte
	row    row
	beside bool // and not above
}

// A row numbers the lines that a saved game may have, in the order in which we write them. Each move has one.
type row int

const (
	headingRow row = iota
	rulesRow
	passesRow
	foundationsRow
	wasteRow
	stockRow
	firstColumnRow
	playedRow    = firstColumnRow + engine.NumColumns
	firstMoveRow = playedRow + 1
)

// rowsByLabel has the start of each label that a line above the moves may have.
var rowsByLabel = map[string]row{
	"klondike": headingRow, "rules": rulesRow, "passes": passesRow, "waste": wasteRow, "played": playedRow,
	"stock": stockRow, "talon": stockRow, "foundation": foundationsRow,
	"club": foundationsRow, "diamond": foundationsRow, "heart": foundationsRow, "spade": foundationsRow,
}

// rowsOf finds the rows of a saved game's lines, which have no remarks, as far as the line "Played:". It goes by labels.
// The last seven lines that have none are the columns, and any before them are the rest of a pile.
func rowsOf(lines []string) (rows []row) {
	var unlabelled []int
	for i, at := 0, headingRow; at != playedRow && i < len(lines); i++ {
		isLabelled := false
		for label, labelled := range rowsByLabel {
			if strings.HasPrefix(strings.ToLower(strings.TrimPrefix(lines[i], `"`)), label) {
				at, isLabelled = labelled, true
			}
		}
		if !isLabelled && lines[i] != "" {
			unlabelled = append(unlabelled, i)
		}
		rows = append(rows, at)
	}
	numbered := regexp.MustCompile(`^[\pL\s"]*([1-7])\s*[:.)]`) // as in "Column 3:", which may stand in any order
	for column, i := range unlabelled[max(len(unlabelled)-engine.NumColumns, 0):] {
		rows[i] = firstColumnRow + row(column)
		if number := numbered.FindStringSubmatch(lines[i]); number != nil {
			rows[i] = firstColumnRow + row(number[1][0]-'1')
		}
	}
	return rows
}

// remarks are those of one saved game, in the file's order.
type remarks []remark

// remarksIn finds the remarks of a saved game that is known to be readable.
func remarksIn(saved string) (all remarks) {
	typed, bare := savedLines(saved)
	rows, moves := rowsOf(bare), 0
	for i, line := range typed {
		r := remark{text: line, beside: bare[i] != ""}
		if r.beside {
			r.text = commentAfter(bare[i], line)
		}
		switch {
		case r.beside && r.text == "":
			continue
		case i < len(rows):
			r.row = rows[i+slices.IndexFunc(bare[i:], func(text string) bool { return text != "" })]
		default:
			// Only the reader can count the moves so far, since one word may stand for several. It finds too few if the
			// lines stop in the middle of a move.
			soFar, _, _ := notation.Reader{}.Game(strings.NewReader(strings.Join(bare[:i+1], "\n")))
			moves = max(moves, len(soFar.Moves))
			r.row = firstMoveRow + row(moves) // the next move's
			if r.beside {
				r.row--
			}
		}
		all = append(all, r)
	}
	return all
}

// savedLines gives each line of a saved game as it was typed, and again without its remark. A title, which is words
// that the reader skips, is made a comment: it passes for a title only near certain lines, and those may be undone.
func savedLines(saved string) (typed, bare []string) {
	lines := bufio.NewScanner(Decoded(strings.NewReader(saved)))
	lines.Buffer(nil, 2*len(saved)) // which no line outgrows as UTF-16 is decoded
	lines.Split(notation.SplitLines())
	for lines.Scan() {
		typed, bare = append(typed, lines.Text()), append(bare, withoutComment(lines.Text()))
	}
	commentOut := func(number int) { typed[number-1], bare[number-1] = "# "+typed[number-1], "" }
	_, _, _ = notation.Reader{Skipped: commentOut}.Game(strings.NewReader(saved))
	return typed, bare
}

func withoutComment(line string) string {
	text, _ := notation.ReadText(strings.NewReader(line)) // the whole file has been read
	return text
}

// commentAfter is what follows a line's text, with the space between them. The text cannot just be cut off, since the
// reader has dropped from it any characters that do not show.
func commentAfter(text, line string) string {
	for i, r := range line {
		if i >= len(text) && unicode.IsSpace(r) && withoutComment(line[:i]) == text && strings.TrimSpace(line[i:]) != "" {
			return line[i:]
		}
	}
	return ""
}

// cutTo moves the remarks on any later moves, which have been undone, to the end of a game of so many.
func (all remarks) cutTo(moves int) {
	end := firstMoveRow + row(moves)
	for i, r := range all {
		if r.row >= end && r.beside {
			r.text, r.beside = strings.TrimLeftFunc(r.text, unicode.IsSpace), false
		}
		r.row = min(r.row, end)
		all[i] = r
	}
}

// around is a game's file with the remarks in their places.
func (all remarks) around(g record.Game) string {
	lines := strings.Split(notation.WriteSaved(g), "\n") // the last is empty, and takes the remarks that end the file
	rows := rowsOf(lines)
	byRow := make([]string, firstMoveRow) // a game may lack a row, such as the waste's
	for i, at := range rows {
		byRow[at] = lines[i]
	}
	var file strings.Builder
	for at, line := range append(byRow, lines[len(rows):]...) {
		for _, r := range all {
			switch {
			case r.row != row(at):
			case r.beside:
				line += r.text
			default:
				file.WriteString(r.text + "\n")
			}
		}
		if line != "" {
			file.WriteString(strings.TrimLeftFunc(line, unicode.IsSpace) + "\n")
		}
	}
	return file.String()
}
