package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/record"
)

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
	lines, err := input.ReadLines(file, maxMovesSize, "a list of moves")
	if err == nil && slices.ContainsFunc(lines, isSavedHeading) {
		_, _, lines, err = cutSaved(lines)
	}
	if err != nil {
		return from, err
	}
	r.Rules = from.Rules
	return r.playLines(lines, from)
}

// playLines cuts the lines into words, tells their dialect, and follows them. Where two programs write the same words
// with other meanings, it follows both.
func (r Reader) playLines(lines []input.Line, from record.Game) (record.Game, error) {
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
	f := follow(words, d, from)
	if d == letters && r.MoveFormat != letters.format {
		from.Rules.WorryBack = true // as lonelybot plays
		f.suspectLonelybot(follow(words, lonelybot, from))
	} else if d == klondikeSolver {
		saysKSolve := slices.ContainsFunc(lines, func(l input.Line) bool { return strings.Contains(l.Text, "moves + 21 flips") })
		f = r.chooseDraws(f, follow(words, kSolve, from), saysKSolve)
	}
	return f.game(), f.err
}

// chooseDraws picks between the two meanings of DR3: three draws, or three cards. Unless it is told, it takes draws if
// the list stays legal for as long that way.
func (r Reader) chooseDraws(draws, cards *follower, saysKSolve bool) *follower {
	switch toldDraws := r.MoveFormat == klondikeSolver.format; {
	case r.MoveFormat == kSolve.format || !toldDraws && saysKSolve:
		return cards
	case !toldDraws && cards.words > draws.words:
		r.notef("DRn is read as n cards, as KSolve writes it. As n draws, %v", draws.err)
		return cards
	case cards.err == nil && !slices.Equal(cards.moves, draws.moves) && (!toldDraws || draws.err != nil):
		r.notef("DRn is read as n draws, as Klondike-Solver writes it: for KSolve's n cards, give --moves-format ksolve")
	}
	return draws
}

// suspectLonelybot blames the notation for an illegal move if lonelybot's reading goes further than it would by chance.
func (f *follower) suspectLonelybot(other *follower) {
	const byChance = 3 // moves
	const differ = "lonelybot's letters, which order the foundations and count turn-overs differently, are not read"
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](f.err); ok && len(other.moves) > len(f.moves)+byChance {
		f.moves, f.err = nil, fmt.Errorf("from move %d, this list makes sense only as lonelybot's; %s", illegal.Number, differ)
	} else if ok {
		illegal.Why = fmt.Errorf("%w (the list was read as MinimalKlondike's; %s)", illegal.Why, differ)
	}
}

// WriteMoves is the moves in that format, without a final newline. They must be legal from the position.
func WriteMoves(f MoveFormat, from engine.Position, r engine.Rules, moves []engine.Move) (string, error) {
	p := from.Under(r)
	if !slices.Contains(MoveFormats(), f) {
		return "", unknownChoice("move format", f, MoveFormats())
	} else if _, err := p.After(r, moves); err != nil {
		return "", err
	}
	var words []string
	drawn := 0 // the n of a DRn that ends the words
	for _, m := range moves {
		switch {
		case f == Plain:
			words = append(words, m.String()+"\n")
		case f == letters.format && m.IsDraw():
			words = append(words, "@")
		case f == letters.format:
			words = append(words, letters.pair(m)+" ")
		case m.IsDraw():
			words, drawn = appendDraw(words, drawn, &p, r, f == kSolve.format)
		default:
			words, drawn = append(words, writeCardMove(&p, m)+" "), 0
		}
		_ = p.Apply(r, m) // it is legal
	}
	return strings.TrimSpace(strings.Join(words, "")), nil
}

// appendDraw writes a draw as Klondike-Solver or KSolve does. Draws in a row make one word: DR1 becomes DR2.
func appendDraw(words []string, drawn int, before *engine.Position, r engine.Rules, countCards bool) ([]string, int) {
	if before.Stock.Len() == 0 {
		words, drawn = append(words, "NEW "), 0
	} else if drawn > 0 {
		words = words[:len(words)-1]
	}
	if countCards {
		drawn += len(before.Shows(r, engine.Draw()))
	} else {
		drawn++
	}
	return append(words, fmt.Sprintf("DR%d ", drawn)), drawn
}

// writeCardMove writes any other move as they do: "65-2 F6" takes two cards from column 6 to 5, and turns one up.
func writeCardMove(before *engine.Position, m engine.Move) string {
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
