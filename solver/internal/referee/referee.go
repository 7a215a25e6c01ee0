// Package referee is what the solver's tests are judged by: a search on the plain rules with no cuts at all, and small
// positions that it can finish. It shares no code with the solver, and only tests import it.
package referee

import (
	"bytes"
	"fmt"
	"slices"

	"klondike/engine"
	"klondike/engine/notation"
)

// A Game is a position and the rules to play it by.
type Game struct {
	Position engine.Position
	Rules    engine.Rules
}

// String is the game as a failed test should show it: the rules, and a board that `klondike solve --file` reads.
func (g Game) String() string {
	rules, position := g.Rules, g.Position
	position.TurnOvers = 0
	if rules.Passes > 0 {
		rules.Passes = max(rules.Passes-g.Position.TurnOvers, 1)
	}
	board, err := notation.Write(notation.Board, position, rules)
	if err != nil {
		board = fmt.Sprint(g.Position)
	}
	return fmt.Sprintf("%v\n%s", rules, board)
}

// Search tries every legal move of every position that the game can reach, up to a number of positions. If it finished
// and has no win, the game is lost.
func (g Game) Search(positions int) (win []engine.Move, finished bool) {
	s := search{rules: g.Rules, seen: map[string]bool{}, limit: positions}
	start := g.Position.Under(g.Rules)
	if s.wins(&start) {
		return append([]engine.Move{}, s.path...), true
	}
	return nil, len(s.seen) <= positions
}

type search struct {
	rules engine.Rules
	seen  map[string]bool
	limit int
	path  []engine.Move
	key   []byte
}

func (s *search) wins(p *engine.Position) bool {
	if p.Won() {
		return true
	}
	s.key = appendKey(s.key[:0], p)
	if len(s.seen) > s.limit || s.seen[string(s.key)] {
		return false
	}
	s.seen[string(s.key)] = true
	depth := len(s.path)
	for _, m := range p.Moves(s.rules) {
		next := *p
		s.path = append(s.path[:depth], m)
		if next.Apply(s.rules, m) == nil && s.wins(&next) {
			return true
		}
	}
	return false
}

// appendKey spells out a position. All that it forgets is the order of the columns.
func appendKey(key []byte, p *engine.Position) []byte {
	var spelled [engine.NumColumns][]byte
	var room [2 * engine.DeckSize]byte
	free := room[:0]
	for i := range p.Columns {
		spelled[i] = appendPile(append(free, byte(p.Columns[i].FaceDown)), &p.Columns[i].Pile)
		free = spelled[i][len(spelled[i]):]
	}
	slices.SortFunc(spelled[:], bytes.Compare)
	for _, column := range spelled {
		key = append(key, column...)
	}
	return append(appendPile(appendPile(key, &p.Stock), &p.Waste), byte(p.TurnOvers))
}

func appendPile(key []byte, p *engine.Pile) []byte {
	key = append(key, byte(p.Len()))
	for i := range p.Len() {
		key = append(key, byte(p.At(i)))
	}
	return key
}
