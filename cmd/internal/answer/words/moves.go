package words

import (
	"fmt"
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

// Sentences puts legal moves into words, with one sentence for a whole series of draws. It also gives the index of each
// sentence's first move.
func (s Style) Sentences(p engine.Position, r engine.Rules, moves []engine.Move) (sentences []string, firsts []int) {
	sentences = []string{}
	var beforeSeries engine.Position
	for i, m := range moves {
		after, _ := p.Play(r, m)
		if last := len(firsts) - 1; i > 0 && moves[i-1].IsDraw() && m.IsDraw() && p.Stock.Len() > 0 {
			sentences[last] = s.draws(&beforeSeries, &after, i+1-firsts[last])
		} else {
			sentences, firsts, beforeSeries = append(sentences, s.Move(p, r, m)), append(firsts, i), p
		}
		p = after
	}
	return sentences, firsts
}

// Moves is the Sentences, a line each, with the number of each one's first move.
func (s Style) Moves(p engine.Position, r engine.Rules, moves []engine.Move) string {
	return s.listed(p, r, moves, func(first int) string { return fmt.Sprintf("%4d.", first+1) })
}

// notated is the Sentences, a line each, with the notation of each one's first move.
func (s Style) notated(p engine.Position, r engine.Rules, moves []engine.Move) string {
	return s.listed(p, r, moves, func(first int) string { return fmt.Sprintf("  %-7v", moves[first]) })
}

func (s Style) listed(p engine.Position, r engine.Rules, moves []engine.Move, label func(first int) string) string {
	var text strings.Builder
	sentences, firsts := s.Sentences(p, r, moves)
	for i, sentence := range sentences {
		fmt.Fprintln(&text, label(firsts[i]), sentence)
	}
	return text.String()
}

// Frames draws the position, and then the board after each legal move, with the card that moved marked.
func (s Style) Frames(p engine.Position, r engine.Rules, moves []engine.Move) []string {
	frames := []string{fmt.Sprintf("Start: %s to come\n\n%s", Count(len(moves), "move"), s.Board(p))}
	for i, m := range moves {
		words, moved := s.Move(p, r, m), m.Card
		p, _ = p.Play(r, m)
		if m.IsDraw() {
			moved = p.Waste.Top()
		}
		frames = append(frames, fmt.Sprintf("Move %d of %d: %s\n%s\n%s", i+1, len(moves), words, Rules(r), s.Board(p, moved)))
	}
	return frames
}
