package words

import (
	"fmt"
	"math"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// Plan is the Outlook, then the moves, and then Why.
func (s Style) Plan(p engine.Position, r engine.Rules, plan analysis.Plan) string {
	heading := "Plan:\n"
	if len(plan.Moves) == 0 {
		heading = "There is nothing left to try.\n"
	} else if plan.Loss != nil || plan.Score != nil && plan.Score.Verdict == solver.Unwinnable {
		heading = "Plan, to get cards up:\n"
	}
	return s.Outlook(p, r, plan) + heading + s.notated(p, r, plan.Moves) + only(len(plan.Moves) > 0, "Why: "+s.Why(p, r, plan)+"\n")
}

const noChance = "No chance of a win is given. Under a limit on passes it is known to be true only in Draw 1 and Draw 3.\n"

// Outlook gives a plan's chance, or why there is none. Once every card is known, it gives the verdict.
func (s Style) Outlook(p engine.Position, r engine.Rules, plan analysis.Plan) string {
	const known = "Every card is known. "
	switch score := plan.Score; {
	case p.Won():
		return "The game is won.\n"
	case plan.Loss != nil:
		return s.certainLoss(*plan.Loss)
	case math.IsNaN(plan.Chance):
		return noChance + only(plan.Rough, "Time ran out, so the plan is rough.\n")
	case hasUnseen(&p):
		return "Chance: " + s.paint(chanceOf(plan.Chance, plan.AtMost), Bold) + " of a win, by following this advice to the end.\n" +
			only(plan.AtMost, "It may be less, since you see only the top card of a draw.\n") +
			only(plan.Rough, "Time ran out, so the chance and the plan are rough.\n")
	case score.Verdict == solver.Winnable:
		return known + "The game is " + s.paint("won", Bold, Green) + " for certain, in " + Count(len(plan.Moves), "move") + ".\n"
	case score.Verdict == solver.Unwinnable:
		return known + "The game is " + s.paint("lost", Bold) + " for certain.\n" + Score(*score, r)
	default:
		return known + "The verdict is " + s.Verdict(score.Verdict, score.Reason) + ".\n" + Score(*score, r)
	}
}

// planned is the cards to mark on the board that goes with a plan.
func planned(plan analysis.Plan) (cards []engine.Card) {
	if plan.Loss != nil && plan.Loss.Knot != nil {
		return plan.Loss.Knot.Cards()
	}
	for _, m := range plan.Moves {
		if !m.IsDraw() && plan.Score == nil {
			cards = append(cards, m.Card)
		}
	}
	return cards
}

// chanceOf never rounds an estimate to a certainty.
func chanceOf(chance float64, atMost bool) string {
	switch {
	case chance < 0.01:
		return "under 1%"
	case chance > 0.99 && !atMost:
		return "over 99%"
	}
	return only(atMost, "at most ") + fmt.Sprintf("%.0f%%", 100*chance)
}

// Playout says how the fair player's game ended, and gives its moves.
func (s Style) Playout(p engine.Position, r engine.Rules, out analysis.Playout) string {
	reached := Count(out.Cards, "card") + " on the foundations, after " + Count(len(out.Moves), "move")
	text := s.paint("Lost", Bold) + " without peeking: " + reached + ".\n" + pay(out.Cards, r)
	if out.Cards == engine.DeckSize {
		text = s.paint("Won", Bold, Green) + " without peeking, in " + Count(len(out.Moves), "move") + ".\n" + pay(out.Cards, r)
	} else if out.Reason != "" {
		text = "Unfinished (" + reason(out.Reason) + "): " + reached + ".\n"
	}
	return text + only(len(out.Moves) > 0, "\n") + s.Moves(p, r, out.Moves)
}
