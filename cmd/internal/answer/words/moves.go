package words

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"klondike/engine"
)

// Move puts a legal move into words, such as "7♥ from the waste onto 8♣ in column 4".
func (s Style) Move(p engine.Position, r engine.Rules, m engine.Move) string {
	if m.IsDraw() {
		after, _ := p.Play(r, m)
		return s.draws(&p, &after, 1)
	}
	return s.Card(m.Card) + source(&p, m) + s.destination(&p, m)
}

func source(p *engine.Position, m engine.Move) string {
	switch m.From {
	case engine.Waste:
		return " from the waste"
	case engine.Foundation:
		return " back from its foundation"
	}
	cards := p.Columns[m.From-1].Cards()
	if carried := len(cards) - 1 - slices.Index(cards, m.Card); carried > 0 {
		return fmt.Sprintf(" and the %s on it from column %v", strings.TrimPrefix(Count(carried, "card"), "1 "), m.From)
	}
	return fmt.Sprintf(" from column %v", m.From)
}

func (s Style) destination(p *engine.Position, m engine.Move) string {
	if m.To == engine.Foundation {
		return " to its foundation"
	}
	if column := &p.Columns[m.To-1]; column.Len() > 0 {
		return fmt.Sprintf(" onto %s in column %v", s.Card(column.Top()), m.To)
	}
	return fmt.Sprintf(" to the empty column %v", m.To)
}

// draws puts n draws into words, of which only the first may turn the waste over.
func (s Style) draws(before, after *engine.Position, n int) string {
	words := "draw"
	if before.Stock.Len() == 0 {
		words = "turn the waste over and draw"
	}
	switch top := after.Waste.Top(); {
	case top == engine.Unseen:
		return words + only(n > 1, fmt.Sprintf(" %d times", n))
	case n == 1:
		return fmt.Sprintf("%s, and %s shows", words, s.Card(top))
	default:
		return fmt.Sprintf("%s %d times, until %s shows", words, n, s.Card(top))
	}
}

// Moves puts legal moves into words, a line to each move or series of draws. A line has the number of its first move.
func (s Style) Moves(p engine.Position, r engine.Rules, moves []engine.Move) string {
	var text strings.Builder
	for first, words := range s.sentences(p, r, moves) {
		fmt.Fprintf(&text, "%4d. %s\n", first+1, words)
	}
	return text.String()
}

// Sentences is the lines of Moves, without their numbers.
func (s Style) Sentences(p engine.Position, r engine.Rules, moves []engine.Move) []string {
	list := []string{}
	for _, words := range s.sentences(p, r, moves) {
		list = append(list, words)
	}
	return list
}

// sentences yields the words for each move or series of draws, with the index of its first move.
func (s Style) sentences(p engine.Position, r engine.Rules, moves []engine.Move) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := 0; i < len(moves); {
			before, first := p, i
			p, _ = p.Play(r, moves[i])
			for i++; moves[first].IsDraw() && i < len(moves) && moves[i].IsDraw() && p.Stock.Len() > 0; i++ {
				p, _ = p.Play(r, moves[i])
			}
			words := s.Move(before, r, moves[first])
			if i-first > 1 {
				words = s.draws(&before, &p, i-first)
			}
			if !yield(first, words) {
				return
			}
		}
	}
}

// Frames draws the position, and then the board after each legal move, with the card that moved marked.
func (s Style) Frames(p engine.Position, r engine.Rules, moves []engine.Move) []string {
	frames := []string{fmt.Sprintf("Start: %s to come\n\n%s", Count(len(moves), "move"), s.Board(p))}
	for i, m := range moves {
		words, moved := s.Move(p, r, m), m.Card
		if p, _ = p.Play(r, m); m.IsDraw() {
			moved = p.Waste.Top()
		}
		frames = append(frames, fmt.Sprintf("Move %d of %d: %s\n%s\n%s", i+1, len(moves), words, Rules(r), s.Board(p, moved)))
	}
	return frames
}
