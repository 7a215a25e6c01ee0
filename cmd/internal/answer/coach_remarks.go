package answer

import (
	"bufio"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/record"
)

// A remark is something in a saved game that is no part of the game: a comment, a title or a blank line.
type remark struct {
	text    string // byte for byte
	slot    slot   // the line that it is above or beside
	beside  bool
	isTitle bool // words with no # before them, which the reader skips
}

// remarks are those of one saved game, in the order of their slots.
type remarks []remark

// A slot numbers the lines that a saved game may have, in the order in which they are written.
type slot int

const (
	headingSlot slot = iota
	rulesSlot
	passesSlot
	foundationsSlot
	wasteSlot
	stockSlot
	firstColumnSlot
	playedSlot    = firstColumnSlot + engine.NumColumns
	firstMoveSlot = playedSlot + 1
)

// slotsByLabel has the start of each label that a line above the moves may have.
var slotsByLabel = map[string]slot{
	"klondike": headingSlot, "rules": rulesSlot, "passes": passesSlot, "waste": wasteSlot, "played": playedSlot,
	"stock": stockSlot, "talon": stockSlot, "foundation": foundationsSlot,
	"club": foundationsSlot, "diamond": foundationsSlot, "heart": foundationsSlot, "spade": foundationsSlot,
}

// A savedLine is a line of a saved game.
type savedLine struct {
	raw     string
	text    string // what the reader makes of it; empty if it is all remark
	isTitle bool
	slot    slot // set only if it has text, and is no move
}

// remarksIn finds the remarks of a saved game that is known to be readable.
func remarksIn(saved string) (all remarks) {
	lines := savedLines(saved)
	played := slices.IndexFunc(lines, func(l savedLine) bool { return l.slot == playedSlot })
	moves := 0
	for i, l := range lines {
		r := remark{text: l.raw, beside: l.text != "", isTitle: l.isTitle}
		if r.beside {
			r.text = l.comment()
		}
		switch {
		case r.beside && r.text == "":
			continue
		case i <= played:
			r.slot = lines[i+slices.IndexFunc(lines[i:], func(l savedLine) bool { return l.text != "" })].slot
		default:
			moves = max(moves, movesIn(lines[:i+1]))
			r.slot = firstMoveSlot + slot(moves)
			if r.beside {
				r.slot--
			}
		}
		all = append(all, r)
	}
	slices.SortStableFunc(all, func(a, b remark) int { return cmp.Compare(a.slot, b.slot) })
	return all
}

// savedLines parts a saved game into lines, and finds the slot of each that is above the moves.
func savedLines(saved string) (lines []savedLine) {
	scanner := bufio.NewScanner(transform.NewReader(strings.NewReader(saved), encoding.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, 2*len(saved)) // which no line outgrows as UTF-16 is decoded
	scanner.Split(notation.SplitLines())
	titles := map[int]bool{}
	_, _, _ = notation.Reader{Skipped: func(line int) { titles[line] = true }}.Game(strings.NewReader(saved))
	for scanner.Scan() {
		l := savedLine{raw: scanner.Text()}
		if text := textOf(l.raw); titles[len(lines)+1] {
			l.isTitle = text != ""
		} else {
			l.text = text
		}
		lines = append(lines, l)
	}
	findSlots(lines)
	return lines
}

func textOf(line string) string {
	text, _ := notation.ReadText(strings.NewReader(line)) // the whole file has been read
	return text
}

// comment is what follows the line's text, with the space between them. It is cut from the line as it was saved, since the
// reader's own copy has lost characters that do not show.
func (l savedLine) comment() string {
	for i, r := range l.raw {
		if i >= len(l.text) && unicode.IsSpace(r) && textOf(l.raw[:i]) == l.text && strings.TrimSpace(l.raw[i:]) != "" {
			return l.raw[i:]
		}
	}
	return ""
}

// findSlots goes by labels. The last seven lines that have none are the columns, and any before them are the rest of a pile.
func findSlots(lines []savedLine) {
	var unlabelled []*savedLine
	current := headingSlot
	for i := 0; current != playedSlot && i < len(lines); i++ {
		l := &lines[i]
		labelled, found := slotOfLabel(l.text)
		if found {
			current = labelled
		} else if l.text != "" {
			unlabelled = append(unlabelled, l)
		}
		l.slot = current
	}
	numbered := regexp.MustCompile(`^[\pL\s"]*([1-7])\s*[:.)]`)
	for column, l := range unlabelled[max(len(unlabelled)-engine.NumColumns, 0):] {
		l.slot = firstColumnSlot + slot(column)
		if parts := numbered.FindStringSubmatch(l.text); parts != nil {
			number, _ := strconv.Atoi(parts[1])
			l.slot = firstColumnSlot + slot(number-1)
		}
	}
}

func slotOfLabel(text string) (_ slot, found bool) {
	for label, s := range slotsByLabel {
		if strings.HasPrefix(strings.ToLower(strings.TrimPrefix(text, `"`)), label) {
			return s, true
		}
	}
	return 0, false
}

// movesIn counts the moves in the first lines of a saved game. Only the reader can, since a word may stand for several.
func movesIn(lines []savedLine) int {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.text + "\n")
	}
	g, _ := readSaved(text.String()) // lines that stop inside a move count for less, and the caller allows for that
	return len(g.Moves)
}

func readSaved(text string) (record.Game, error) {
	g, _, err := notation.Reader{}.Game(strings.NewReader(text))
	return g, err
}

// cutTo moves the remarks on any later moves, which have been undone, to the end of a game of so many.
func (all remarks) cutTo(moves int) {
	end := firstMoveSlot + slot(moves)
	for i, r := range all {
		if r.slot >= end {
			all[i] = remark{text: r.alone(), slot: end, isTitle: r.isTitle}
		}
	}
}

// alone is the remark as a line of its own.
func (r remark) alone() string {
	if r.beside {
		return strings.TrimLeftFunc(r.text, unicode.IsSpace)
	}
	return r.text
}

// around is a game's file with the remarks in their places.
//
// Whether words pass for a title depends on what stands near them: one above the moves is refused once they have all been
// undone. Titles then become comments, so that the file can always be read.
func (all remarks) around(g record.Game) string {
	plain := notation.WriteSaved(g)
	if len(all) == 0 {
		return plain
	}
	text := all.weave(plain, "")
	if back, err := readSaved(text); err != nil || notation.WriteSaved(back) != plain {
		return all.weave(plain, "# ")
	}
	return text
}

func (all remarks) weave(plain, beforeTitle string) string {
	var text strings.Builder
	writeAbove := func(s slot) {
		for ; len(all) > 0 && (all[0].slot < s || all[0].slot == s && !all[0].beside); all = all[1:] {
			if all[0].isTitle {
				text.WriteString(beforeTitle)
			}
			text.WriteString(all[0].alone() + "\n")
		}
	}
	at := headingSlot
	for _, l := range savedLines(plain) {
		if at < playedSlot {
			at = l.slot
		} else {
			at++ // each move has a line
		}
		writeAbove(at)
		text.WriteString(l.raw)
		if len(all) > 0 && all[0].slot == at {
			text.WriteString(all[0].text)
			all = all[1:]
		}
		text.WriteString("\n")
	}
	writeAbove(at + 1)
	return text.String()
}
