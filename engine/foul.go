package engine

import (
	"errors"
	"fmt"
)

// explain puts into words why the move breaks a rule.
func (p *Position) explain(r Rules, m Move, f foul) error {
	switch c := m.Card; f {
	case nothingToDraw:
		return errors.New("the stock and the waste are both empty")
	case noPassesLeft:
		return fmt.Errorf("the stock is empty, and this is pass %d of %d", r.Passes, r.Passes)
	case notOnWaste:
		if p.Waste.Len() == 0 {
			return errors.New("the waste is empty")
		}
		return fmt.Errorf("the top of the waste is %v, not %v", p.Waste.Top(), c)
	case noWorryBack:
		return errors.New("a card may leave the foundations only with worry-back")
	case notOnFoundation:
		return fmt.Errorf("%v is not the top card of its foundation", c)
	case notInColumn:
		return fmt.Errorf("%v is not in column %v", c, m.From)
	case faceDown:
		return fmt.Errorf("%v is face down", c)
	case buried:
		return fmt.Errorf("%v lies under cards that do not form a run with it", c)
	case covered:
		return fmt.Errorf("%v lies under %v, and cards go up one at a time", c, p.column(m.From).Top())
	case notNextUp:
		return fmt.Errorf("its foundation needs %v next, not %v", NewCard(p.Foundations[c.Suit()]+1, c.Suit()), c)
	case notAKing:
		return fmt.Errorf("column %v is empty, and only a king may fill it", m.To)
	case doesNotFit:
		return fmt.Errorf("%v does not fit on %v: columns build down in alternating colours", c, p.column(m.To).Top())
	default:
		return errors.New("a move takes a card from the waste, a column or a foundation to another column or a foundation")
	}
}
