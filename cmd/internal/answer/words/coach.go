package words

import (
	"fmt"
	"slices"

	"klondike/engine"
	"klondike/engine/record"
	"klondike/solver/analysis"
)

// CoachHelp says what can be typed to the coach.
const CoachHelp = `Play the plan, and type each card that it shows, such as 7H or 10S.
  8C:6-4 9C    you played another move, and it showed 9C. Places are 1 to 7, W and F
  draw         you drew from the stock
  ?? ?? 6C     a draw showed only its top card, 6C. The others are asked for when they show
  fix 8D 8H    8D was mistyped, and is really 8H
  undo         take back the last entry
  why          show the next best plans, with their chances
  board        show the position and the plan again
  help, quit
`

// Coaching is the board and the plan. Once every card is known, it gives the verdict and the whole line.
func (s Style) Coaching(p engine.Position, r engine.Rules, plan analysis.Plan) string {
	if p.Won() {
		return s.Outlook(p, r, plan)
	}
	return Rules(r) + s.Advice(p, r, plan)
}

// Advice is the board, with the plan's cards marked, and the plan.
func (s Style) Advice(p engine.Position, r engine.Rules, plan analysis.Plan) string {
	return "\n" + s.Board(p, planned(plan)...) + "\n" + s.Plan(p, r, plan)
}

// Which names one unseen card by where it lies.
func Which(p *engine.Position, at record.Spot) string {
	switch {
	case at.At == engine.Stock:
		return fmt.Sprintf("card %d of the stock, in drawing order", p.Stock.Len()-at.Depth)
	case at.At == engine.Waste && at.Depth == p.Waste.Len()-1:
		return "the card on top of the waste"
	case at.At == engine.Waste:
		return fmt.Sprintf("card %d of the waste, counting from the top", p.Waste.Len()-at.Depth)
	case at.Depth == p.Columns[at.At-1].Len()-1:
		return fmt.Sprint("the last card of column ", at.At)
	}
	return fmt.Sprintf("card %d of column %v, counting from the deepest", at.Depth+1, at.At)
}

// Wanted names the unseen cards at these spots, which are to be typed next. It is empty if there are none.
func Wanted(p *engine.Position, next []record.Spot) string {
	spots := slices.DeleteFunc(slices.Clone(next), func(s record.Spot) bool { return s.Card(p) != engine.Unseen })
	if len(spots) == 0 {
		return ""
	}
	first, last := spots[0].At, spots[len(spots)-1].At
	switch top := p.Waste.Top(); {
	case first == engine.Waste && top != engine.Unseen && len(spots) == 1:
		return fmt.Sprintf("the new card drawn under %v, or ?? if it is hidden", top)
	case first == engine.Waste && top != engine.Unseen:
		return fmt.Sprintf("the %d new cards drawn under %v, from the deepest, with ?? for a hidden one", len(spots), top)
	case first == engine.Waste && len(spots) == 1:
		return "the card that shows on the waste"
	case first == engine.Waste:
		return fmt.Sprintf("the %d %scards drawn, ending with the one on top", len(spots), only(len(spots) < len(next), "new "))
	case len(spots) == 1 || last == engine.Waste:
		return fmt.Sprint("the card that shows in column ", first)
	case first == last:
		return fmt.Sprintf("the cards of column %v, from the deepest", first)
	case len(spots) == int(last-first)+1:
		return fmt.Sprintf("the face-up cards of columns %v to %v", first, last)
	}
	return fmt.Sprintf("the cards of columns %v to %v, each column from its deepest", first, last)
}
