package engine

import "slices"

// Shows is the cards that a move brings into sight: those that a draw turns, in drawing order, or the one that a card
// uncovers as it leaves. Any of them may be Unseen, or may have been seen before. An illegal move shows none.
func (p *Position) Shows(r Rules, m Move) []Card {
	after, err := p.Play(r, m)
	switch {
	case err != nil:
		return nil
	case m.IsDraw() && p.Stock.Len() == 0:
		return after.Waste.Cards()
	case m.IsDraw():
		return slices.Clone(after.Waste.cards[p.Waste.size:after.Waste.size])
	case m.From == Waste && after.Waste.Len() > 0:
		return []Card{after.Waste.Top()}
	case m.From.IsColumn() && after.column(m.From).Len() > 0:
		return []Card{after.column(m.From).Top()}
	}
	return nil
}
