package engine

// A foul is the rule that a move breaks.
type foul uint8

const (
	legal foul = iota
	notAMove
	nothingToDraw
	noPassesLeft
	notOnWaste
	noWorryBack
	notOnFoundation
	notInColumn
	faceDown
	buried
	covered
	notNextUp
	notAKing
	doesNotFit
)

// Moves lists every legal move, the draw last.
func (p Position) Moves(r Rules) []Move {
	var moves []Move
	offer := func(c Card, from Place) {
		if !c.known() || p.judgeLeaving(r, c, from) != legal {
			return
		}
		for _, to := range [...]Place{Foundation, 1, 2, 3, 4, 5, 6, 7} {
			if m := (Move{c, from, to}); to != from && p.judgeArriving(m) == legal {
				moves = append(moves, m)
			}
		}
	}
	for from := Place(1); from.IsColumn(); from++ {
		for i := range p.column(from).Len() {
			offer(p.column(from).At(i), from)
		}
	}
	offer(p.Waste.Top(), Waste)
	for suit, top := range p.Foundations {
		offer(NewCard(top, Suit(suit)), Foundation)
	}
	if p.judgeDraw(r) == legal {
		moves = append(moves, Draw())
	}
	return moves
}

func (p *Position) column(at Place) *Column { return &p.Columns[at-1] }

// judge is the rule that a move breaks, or legal. A card must be free to leave its place, and must fit where it arrives.
func (p *Position) judge(r Rules, m Move) foul {
	if m.IsDraw() {
		return p.judgeDraw(r)
	}
	if !m.Card.known() || m.From == m.To {
		return notAMove
	}
	if f := p.judgeLeaving(r, m.Card, m.From); f != legal {
		return f
	}
	return p.judgeArriving(m)
}

func (p *Position) judgeDraw(r Rules) foul {
	switch {
	case p.Stock.Len() > 0:
		return legal
	case p.Waste.Len() == 0:
		return nothingToDraw
	case r.Passes > 0 && p.TurnOvers >= r.Passes-1:
		return noPassesLeft
	}
	return legal
}

func (p *Position) judgeLeaving(r Rules, c Card, from Place) foul {
	switch {
	case from == Waste:
		return require(p.Waste.Top() == c, notOnWaste)
	case from == Foundation && !r.WorryBack:
		return noWorryBack
	case from == Foundation:
		return require(p.Foundations[c.Suit()] == c.Rank(), notOnFoundation)
	case !from.IsColumn():
		return notAMove
	}
	column := p.column(from)
	depth := column.depthOf(c)
	if depth < 0 {
		return notInColumn
	}
	if depth < column.FaceDown && !r.FaceUp {
		return faceDown
	}
	for i := depth + 1; i < column.Len(); i++ {
		if !column.At(i).FitsOn(column.At(i - 1)) {
			return buried
		}
	}
	return legal
}

func (p *Position) judgeArriving(m Move) foul {
	switch {
	case m.To == Foundation && m.From.IsColumn() && p.column(m.From).Top() != m.Card:
		return covered
	case m.To == Foundation:
		return require(p.Foundations[m.Card.Suit()]+1 == m.Card.Rank(), notNextUp)
	case !m.To.IsColumn():
		return notAMove
	case p.column(m.To).Len() == 0:
		return require(m.Card.Rank() == King, notAKing)
	}
	return require(m.Card.FitsOn(p.column(m.To).Top()), doesNotFit)
}

// require is legal if the rule holds.
func require(holds bool, otherwise foul) foul {
	if holds {
		return legal
	}
	return otherwise
}
