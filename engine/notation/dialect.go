package notation

import (
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/token"
)

// A MoveFormat is a way to write a list of moves.
type MoveFormat string

// Plain is our own move format, and the default.
const Plain MoveFormat = "plain"

// MoveFormats lists the move formats, the default first.
func MoveFormats() []MoveFormat {
	return []MoveFormat{Plain, letters.format, klondikeSolver.format, kSolve.format}
}

// A dialect is one program's notation for moves.
type dialect struct {
	format   MoveFormat
	signs    string // by namedPile: a blank, the columns, a blank for the stock, the waste, and the foundations ♣ ♦ ♥ ♠
	examples string
	knows    func(word string) bool
}

var (
	plain = &dialect{Plain, "", "draw or 7H:W-4", func(word string) bool { return parsePlain(word) != engine.Move{} }}
	// letters is MinimalKlondike's. A word is all in one case, so that "Deal" is not two moves.
	letters        = &dialect{"letters", " FGHIJKL ABCED", "KI or @@AK", input.Matcher(`^(?:@|[A-L]{2})+$`, `^(?:@|[a-l]{2})+$`)}
	klondikeSolver = &dialect{"klondike-solver", " 1234567 WCDHS", "W4, 65-2 or DR3", input.Matcher(
		`(?i)^(?:NEW|DR[1-9][0-9]?|F[1-7])$`,                     // a turn-over; DR3; F2
		`^(?:[1-7]{2}-[1-9][0-9]?|[W1-7][CDHS1-7]|[CDHS][1-7])$`, // 65-2; W4; H3
	)}
	// These two have the words of the two before, with other meanings.
	lonelybot = &dialect{format: letters.format, signs: " FGHIJKL ADCBE"}
	kSolve    = &dialect{format: "ksolve", signs: klondikeSolver.signs}
)

func dialectOfWord(word string) *dialect {
	for _, d := range []*dialect{plain, letters, klondikeSolver} {
		if d.knows(word) {
			return d
		}
	}
	return nil
}

func isMove(word string) bool { return dialectOfWord(word) != nil }

// dialectOf is the dialect of the first move. All the others must be in it too.
func dialectOf(words []input.Line) (*dialect, error) {
	const titleAdvice = "; if its line holds no move, put a # before it"
	moves := slices.DeleteFunc(slices.Clone(words), isName)
	if len(moves) == 0 {
		return plain, nil
	}
	d := dialectOfWord(moves[0].Text)
	if d == nil {
		return nil, moves[0].IsNot("a move in a notation that is read: write each as in " + plain.examples + titleAdvice)
	} else if i := slices.IndexFunc(moves, func(w input.Line) bool { return !d.knows(w.Text) }); i >= 0 {
		return nil, moves[i].IsNot(fmt.Sprintf("a move in the %s format that the list starts in, such as %s%s",
			d.format, d.examples, titleAdvice))
	}
	return d, nil
}

var plainMove = input.Pattern(`^(.{1,3}):([WF1-7])-([WF1-7])$`)

// parsePlain is the zero Move for a word that is not "draw" or CARD:FROM-TO.
func parsePlain(word string) engine.Move {
	if strings.EqualFold(word, engine.Draw().String()) {
		return engine.Draw()
	}
	if parts := plainMove().FindStringSubmatch(strings.ToUpper(word)); parts != nil {
		if c, ok := token.ParseCard(parts[1]); ok {
			place := func(sign string) engine.Place { return engine.Place(strings.Index(" 1234567 WF", sign)) }
			return engine.Move{Card: c, From: place(parts[2]), To: place(parts[3])}
		}
	}
	return engine.Move{}
}

// A namedPile is a pile as other programs name it: an engine.Place, plus the suit if that is a foundation.
type namedPile uint8

func (p namedPile) place() engine.Place { return min(engine.Place(p), engine.Foundation) }

func (p namedPile) suit() engine.Suit { return engine.Suit(engine.Place(p) - engine.Foundation) }

func (d *dialect) pile(sign byte) namedPile { return namedPile(strings.IndexByte(d.signs, sign)) }

// pair is the signs for the two piles of a move that is not a draw.
func (d *dialect) pair(m engine.Move) (signs string) {
	for _, at := range []engine.Place{m.From, m.To} {
		if at == engine.Foundation {
			at += engine.Place(m.Card.Suit())
		}
		signs += string(d.signs[at])
	}
	return signs
}
