// Package referee is what the solver's tests are judged by: a search on the plain rules with no cuts at all, and small
// positions that it can finish. It shares no code with the solver, and only tests import it.
package referee

import (
	"fmt"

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
	s := search{rules: g.Rules, seen: make(map[key]bool, 50), limit: positions}
	start := g.Position.Under(g.Rules)
	if s.wins(&start) {
		return append([]engine.Move{}, s.path...), true
	}
	return nil, len(s.seen) <= positions
}

type search struct {
	rules engine.Rules
	seen  map[key]bool
	limit int
	path  []engine.Move
}

func (s *search) wins(p *engine.Position) bool {
	if p.Won() {
		return true
	}
	k := keyOf(p)
	if len(s.seen) > s.limit || s.seen[k] {
		return false
	}
	s.seen[k] = true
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

// A key spells out a position, as what each card lies on and which way up. All that it forgets is the order of the
// columns.
type key struct {
	liesOn    [engine.DeckSize + engine.NumSuits]engine.Card // by card; nothing if it is on a foundation
	faceDown  uint64
	turnOvers int
}

// What the deepest card of a pile lies on.
const (
	onTableau engine.Card = 100 + iota
	onStock
	onWaste
)

func keyOf(p *engine.Position) key {
	k := key{turnOvers: p.TurnOvers}
	k.spell(&p.Stock, onStock)
	k.spell(&p.Waste, onWaste)
	for i := range p.Columns {
		column := &p.Columns[i]
		k.spell(&column.Pile, onTableau)
		for depth := range column.FaceDown {
			k.faceDown |= 1 << column.At(depth)
		}
	}
	return k
}

func (k *key) spell(pile *engine.Pile, under engine.Card) {
	for i := range pile.Len() {
		k.liesOn[pile.At(i)], under = under, pile.At(i)
	}
}
