package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/record"
)

// A MoveFormat is a way to write a list of moves.
type MoveFormat string

// The move formats.
const (
	Plain          MoveFormat = "plain"           // ours: 7H:W-4
	Letters        MoveFormat = "letters"         // MinimalKlondike's: @@AK
	KlondikeSolver MoveFormat = "klondike-solver" // Klondike-Solver's: DR2 W6
	KSolve         MoveFormat = "ksolve"          // the same, but DRn draws n cards: DR6 W6
)

// MoveFormats lists the move formats, the default first.
func MoveFormats() []MoveFormat { return []MoveFormat{Plain, Letters, KlondikeSolver, KSolve} }

// Moves reads a list of moves in any format, a solver's printout or the JSON of a solved deal, and plays it.
//
// If the whole list can be read but a move breaks the rules, the error is an *engine.IllegalMoveError, and the moves
// before that one come with it. Any other error means that the file could not be read.
func (r Reader) Moves(file io.Reader, from engine.Position) ([]engine.Move, error) {
	g, err := r.Continue(file, record.Game{Start: from, Rules: r.Rules})
	return g.Moves, err
}

// Continue is Moves for a game, under its own rules. It adds the moves to the game's, and with them the cards that
// they name as =CARD. Of a saved game it takes the moves.
func (r Reader) Continue(file io.Reader, from record.Game) (record.Game, error) {
	lines, err := readLines(file, maxMovesSize, "a list of moves")
	if err == nil && isSavedGame(lines) {
		_, _, lines, err = cutSaved(lines)
	}
	if r.Rules = from.Rules; err != nil {
		return from, err
	}
	return r.playLines(lines, from)
}

func (r Reader) playLines(lines []line, from record.Game) (record.Game, error) {
	if len(lines) == 0 {
		return from, nil
	}
	words, err := r.moveWords(lines)
	if err != nil || len(words) == 0 {
		return from, err
	}
	d, err := dialectOf(words)
	if err != nil {
		return from, err
	}
	g := follow(words, d, from)
	switch d {
	case letters:
		if r.MoveFormat != Letters {
			loose := from
			loose.Rules.WorryBack = true // as lonelybot plays
			g.suspectLonelybot(follow(words, lonelybot, loose))
		}
	case klondikeSolver:
		fromKSolve := slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, "moves + 21 flips") })
		g = r.chooseDraws(g, follow(words, kSolve, from), fromKSolve)
	}
	return g.game(), g.err
}

// chooseDraws picks between the two meanings of DRn. Unless it is told, it takes draws if they go as far as cards do.
func (r Reader) chooseDraws(draws, cards *follower, fromKSolve bool) *follower {
	switch {
	case r.MoveFormat == KSolve || r.MoveFormat != KlondikeSolver && fromKSolve:
		return cards
	case r.MoveFormat != KlondikeSolver && cards.words > draws.words:
		r.notef("DRn is read as n cards, as KSolve writes it. As n draws, %v", draws.err)
		return cards
	case cards.err == nil && !slices.Equal(cards.moves, draws.moves) && (r.MoveFormat != KlondikeSolver || draws.err != nil):
		r.notef("DRn is read as n draws, as Klondike-Solver writes it: for KSolve's n cards, give --moves-format %s", KSolve)
	}
	return draws
}

// suspectLonelybot blames the notation for an illegal move if lonelybot's reading goes further than a slip would.
func (g *follower) suspectLonelybot(other *follower) {
	const differ = "lonelybot's letters, which order the foundations and count turn-overs differently, are not read"
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](g.err); ok && len(other.moves) > len(g.moves)+3 {
		g.moves, g.err = nil, fmt.Errorf("from move %d, this list makes sense only as lonelybot's; %s", illegal.Number, differ)
	} else if ok {
		illegal.Why = fmt.Errorf("%w (the list was read as MinimalKlondike's; %s)", illegal.Why, differ)
	}
}

// WriteMoves is the moves in that format, without a final newline. They must be legal from the position.
func WriteMoves(f MoveFormat, from engine.Position, r engine.Rules, moves []engine.Move) (string, error) {
	if !slices.Contains(MoveFormats(), f) {
		return "", fmt.Errorf("unknown move format %s: choose from %s", quote(string(f)), join(MoveFormats(), ", "))
	}
	g := follower{position: from.Under(r), rules: r}
	var words []string
	drawn := 0 // by the DRn that ends the words
	for _, m := range moves {
		before := g.position
		if err := g.play(m); err != nil {
			return "", err
		}
		switch {
		case f == Plain:
			words = append(words, m.String()+"\n")
		case f == Letters && m.IsDraw():
			words = append(words, "@")
		case f == Letters:
			words = append(words, letters.pair(m)+" ")
		case !m.IsDraw():
			words, drawn = append(words, writeShift(&before, m)+" "), 0
		default:
			if before.Stock.Len() == 0 {
				words, drawn, before.Stock = append(words, "NEW "), 0, before.Waste
			} else if drawn > 0 {
				words = words[:len(words)-1]
			}
			if drawn++; f == KSolve {
				drawn += min(r.Draw, before.Stock.Len()) - 1
			}
			words = append(words, fmt.Sprintf("DR%d ", drawn))
		}
	}
	return strings.TrimSpace(strings.Join(words, "")), nil
}

// writeShift is a move other than a draw, as Klondike-Solver writes it.
func writeShift(before *engine.Position, m engine.Move) string {
	text := klondikeSolver.pair(m)
	if m.From.IsColumn() {
		column := &before.Columns[m.From-1]
		depth := slices.Index(column.Cards(), m.Card)
		if n := column.Len() - depth; n > 1 {
			text += fmt.Sprintf("-%d", n)
		}
		if depth > 0 && depth == column.FaceDown {
			text += fmt.Sprintf(" F%v", m.From)
		}
	}
	return text
}
