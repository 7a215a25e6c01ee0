package analysis

import (
	"iter"

	"klondike/engine"
)

// A cardMove is a card's move, with the draws that first bring the card to the top of the waste. It is only a
// proposal: engine judges it as it is taken.
type cardMove struct {
	engine.Move
	draws int
}

// take plays the draws and the move, and reports whether they were legal. If not, the position may have been drawn from.
func (s cardMove) take(p *engine.Position, r engine.Rules) bool {
	for range s.draws {
		if p.Apply(r, engine.Draw()) != nil {
			return false
		}
	}
	return p.Apply(r, s.Move) == nil
}

func cardMovesOf(moves []engine.Move) []cardMove {
	var line []cardMove
	draws := 0
	for _, m := range moves {
		if m.IsDraw() {
			draws++
		} else {
			line, draws = append(line, cardMove{m, draws}), 0
		}
	}
	return line
}

func movesOf(line []cardMove) []engine.Move {
	var moves []engine.Move
	for _, s := range line {
		for range s.draws {
			moves = append(moves, engine.Draw())
		}
		moves = append(moves, s.Move)
	}
	return moves
}

// openMoves yields the card moves that can be made, other than taking a card back from the foundations.
func openMoves(p *engine.Position, r engine.Rules) iter.Seq[cardMove] {
	return func(yield func(cardMove) bool) {
		for _, to := range [...]engine.Place{engine.Foundation, 1, 2, 3, 4, 5, 6, 7} {
			for suit := range engine.Suit(engine.NumSuits) {
				c := wanted(p, to, suit)
				if c == engine.Unseen || isUp(p, c) {
					continue
				}
				if s, ok := fetch(p, r, c, to); ok && !yield(s) {
					return
				}
			}
		}
	}
}

// wanted is the card of that suit which the place would take, or Unseen if there is none.
func wanted(p *engine.Position, to engine.Place, suit engine.Suit) engine.Card {
	if to == engine.Foundation {
		if p.Foundations[suit] == engine.King {
			return engine.Unseen
		}
		return engine.NewCard(p.Foundations[suit]+1, suit)
	}
	column := &p.Columns[to-1]
	if column.Len() == 0 {
		return engine.NewCard(engine.King, suit)
	}
	if top := column.Top(); top.Rank() > engine.Ace && top.Suit().Red() != suit.Red() {
		return engine.NewCard(top.Rank()-1, suit)
	}
	return engine.Unseen
}

// columnFor is the first column that would take the card.
func columnFor(p *engine.Position, c engine.Card) (to engine.Place, found bool) {
	for to := engine.Place(1); to.IsColumn(); to++ {
		if wanted(p, to, c.Suit()) == c {
			return to, true
		}
	}
	return 0, false
}

func isNextUp(p *engine.Position, c engine.Card) bool { return c.Rank() == p.Foundations[c.Suit()]+1 }

func isUp(p *engine.Position, c engine.Card) bool { return c.Rank() <= p.Foundations[c.Suit()] }

// fetch is the move that brings a card, from wherever it is, to a place that wants it.
func fetch(p *engine.Position, r engine.Rules, c engine.Card, to engine.Place) (s cardMove, ok bool) {
	s.Move = engine.Move{Card: c, To: to}
	if isUp(p, c) {
		s.From = engine.Foundation
		return s, r.WorryBack && c.Rank() == p.Foundations[c.Suit()]
	}
	for i := range p.Columns {
		if column := &p.Columns[i]; column.Top() == c || to != engine.Foundation && leadsRun(column, c) {
			s.From = engine.Place(i + 1)
			return s, true
		}
	}
	s.From = engine.Waste
	s.draws, ok = drawsUntil(p, r, c)
	return s, ok
}

// leadsRun reports whether the card is face up in the column, under cards that would move with it.
func leadsRun(column *engine.Column, c engine.Card) bool {
	for i := column.Len() - 1; i > column.FaceDown && column.At(i).FitsOn(column.At(i-1)); i-- {
		if column.At(i-1) == c {
			return true
		}
	}
	return false
}

// drawsUntil counts the draws after which the card is the top of the waste, if it ever is.
func drawsUntil(p *engine.Position, r engine.Rules, c engine.Card) (draws int, ok bool) {
	waste, stock := p.Waste.Len(), p.Stock.Len()
	drawsFor := func(cards int) int { return (cards + r.Draw - 1) / r.Draw }
	var nth int // the card's place in a whole pass, from 1
	if depth := depthIn(&p.Waste, c); depth >= 0 {
		nth = depth + 1
	} else if depth := depthIn(&p.Stock, c); depth >= 0 {
		nth = waste + stock - depth
	} else {
		return 0, false
	}
	if ahead := nth - waste; ahead == stock || ahead >= 0 && ahead%r.Draw == 0 {
		return drawsFor(ahead), true
	}
	return drawsFor(stock) + nth/r.Draw, nth%r.Draw == 0 && mayTurnOver(p, r)
}

func withoutWorryBack(r engine.Rules) engine.Rules {
	r.WorryBack = false
	return r
}

func mayTurnOver(p *engine.Position, r engine.Rules) bool {
	return r.Passes == 0 || p.TurnOvers+1 < r.Passes
}

// depthIn is the number of cards under c, or -1 if it is not in the pile.
func depthIn(pile *engine.Pile, c engine.Card) int {
	depth := pile.Len() - 1
	for depth >= 0 && pile.At(depth) != c {
		depth--
	}
	return depth
}

// makesProgress reports whether a legal move, in a position as it lies under the rules, lowers one of these counts:
//   - the cards in the stock and waste;
//   - the column cards that lie where no move could have put them;
//   - without worry-back, the cards off the foundations;
//   - under a limit on passes, the draws left.
//
// No move raises a count without lowering one above it, so a game holds only so many such moves.
func makesProgress(p *engine.Position, r engine.Rules, m engine.Move) bool {
	switch {
	case m.IsDraw():
		return r.Passes > 0
	case m.From == engine.Foundation:
		return false
	case m.From == engine.Waste, m.To == engine.Foundation && !r.WorryBack:
		return true
	}
	column := &p.Columns[m.From-1]
	depth := depthIn(&column.Pile, m.Card)
	if depth == 0 {
		return m.Card.Rank() != engine.King
	}
	return depth == column.FaceDown || !m.Card.FitsOn(column.At(depth-1))
}
