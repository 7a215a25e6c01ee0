package engine

// Play is the position after the move. If the move is illegal, the position is unchanged and the error says why.
func (p Position) Play(r Rules, m Move) (Position, error) {
	err := p.Apply(r, m)
	return p, err
}

// Apply is Play in place.
func (p *Position) Apply(r Rules, m Move) error {
	if f := p.judge(r, m); f != legal {
		return p.explain(r, m, f)
	}
	switch {
	case m.IsDraw():
		p.draw(r)
	case m.From == Waste:
		p.put(p.Waste.pop(), m.To)
	case m.From == Foundation:
		p.Foundations[m.Card.Suit()]--
		p.put(m.Card, m.To)
	default:
		p.moveRun(m)
	}
	return nil
}

func (p *Position) draw(r Rules) {
	if p.Stock.Len() == 0 {
		p.Waste.dealOnto(&p.Stock, p.Waste.Len())
		if r.Passes > 0 {
			p.TurnOvers++
		}
	}
	p.Stock.dealOnto(&p.Waste, min(r.Draw, p.Stock.Len()))
}

func (p *Position) moveRun(m Move) {
	from := p.column(m.From)
	if from.Top() == m.Card {
		p.put(from.pop(), m.To)
	} else {
		from.slideOnto(&p.column(m.To).Pile, from.depthOf(m.Card))
	}
	from.FaceDown = min(from.FaceDown, max(from.Len()-1, 0)) // an uncovered card turns up
}

func (p *Position) put(c Card, to Place) {
	if to == Foundation {
		p.Foundations[c.Suit()]++
	} else {
		p.column(to).push(c)
	}
}
