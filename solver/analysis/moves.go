package analysis

import (
	"cmp"
	"iter"
	"slices"

	"klondike/engine"
)

// A path is some moves, one after another.
type path []engine.Move

func (p path) then(moves ...engine.Move) path { return append(slices.Clip(p), moves...) }

// isIrreversible reports whether a legal move can never be undone. Taking 7♥ from the waste is such a move, and so is taking it
// off a face-down card. Moving it from 8♠ to 8♣ is not. The position must be as it lies under the rules.
//
// Those are the moves that lower one of these counts. No move raises a count without lowering one that is listed before it, so
// a game holds only so many.
//   - The cards in the stock and the waste.
//   - The column cards that lie where no move could have put them.
//   - Without worry-back, the cards that are not up.
//   - Under a limit on passes, the draws that are left.
func isIrreversible(p *engine.Position, r engine.Rules, m engine.Move) bool {
	switch {
	case m.IsDraw():
		return r.Passes > 0
	case m.From == engine.Foundation:
		return false
	case m.From == engine.Waste, m.To == engine.Foundation && !r.WorryBack:
		return true
	}
	return liesAsDealt(&p.Columns[m.From-1], m.Card)
}

// liesAsDealt reports whether a card lies in a column where no move could have put it.
func liesAsDealt(column *engine.Column, c engine.Card) bool {
	depth := depthIn(column, c)
	if depth <= 0 {
		return depth == 0 && c.Rank() != engine.King
	}
	return depth <= column.FaceDown || !c.FitsOn(column.At(depth-1))
}

// irreversibleAmong filters some legal moves in place. It sorts them by where they go, with the foundations first and a draw
// last, and then by suit. Difficulty ratings depend on that order.
func irreversibleAmong(legal []engine.Move, p *engine.Position, r engine.Rules) []engine.Move {
	moves := slices.DeleteFunc(legal, func(m engine.Move) bool { return !isIrreversible(p, r, m) })
	slices.SortFunc(moves, func(a, b engine.Move) int {
		return cmp.Or(cmp.Compare(a.To%engine.Foundation, b.To%engine.Foundation), cmp.Compare(a.Card.Suit(), b.Card.Suit()))
	})
	return moves
}

// drawThrough yields 0, and then draws from the position and yields the number of draws so far. It stops once every card that
// can come to the top of the waste has been there.
func drawThrough(p *engine.Position, r engine.Rules) iter.Seq[int] {
	return func(yield func(int) bool) {
		var hasBeenOnTop [engine.NumSuits + engine.DeckSize]bool // by card
		for draws := 0; !hasBeenOnTop[p.Waste.Top()] && yield(draws); draws++ {
			hasBeenOnTop[p.Waste.Top()] = true
			_ = p.Apply(r, engine.Draw()) // if there is no draw, the same card is still on top
		}
	}
}

// depthIn is the number of cards under c, or -1 if it is not in the column.
func depthIn(column *engine.Column, c engine.Card) int {
	depth := column.Len() - 1
	for depth >= 0 && column.At(depth) != c {
		depth--
	}
	return depth
}

func withoutWorryBack(r engine.Rules) engine.Rules {
	r.WorryBack = false
	return r
}
