package words

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/solver/analysis"
)

// Why is the reason for a plan, in one sentence.
func (s Style) Why(p engine.Position, r engine.Rules, plan analysis.Plan) string {
	rival := plan.Why.Rival
	tempting := func(remark string) string {
		if rival == nil {
			return "."
		}
		return fmt.Sprintf("; playing %s %s.", s.briefly(&p, rival.Moves[0]), remark)
	}
	switch plan.Why.Ground {
	case analysis.NoPlan:
		return "No move was found that would get anywhere."
	case analysis.KnownWin:
		if rival != nil && rival.Chance == 0 {
			return "Every card is known, and these moves win" + tempting("would lose")
		}
		return "Every card is known, and these moves win" + tempting("would keep the win too")
	case analysis.NoWinFound:
		return "No way to win was found, so the plan is only to get cards up."
	case analysis.FreeDraw:
		return "Drawing shows more of the stock, and costs nothing since you cannot run out of passes" + tempting("can wait")
	case analysis.SafeRaise:
		return fmt.Sprintf("Putting %s on its foundation is safe, and shows a card", s.Card(plan.Moves[len(plan.Moves)-1].Card)) +
			tempting("can wait")
	case analysis.NoOtherPlan:
		return "No other way to show a card was found."
	case analysis.Hurried:
		return "Time ran out before it could be set against another plan."
	}
	return s.against(p, r, plan)
}

// against is the reason for a plan that was compared with a rival.
func (s Style) against(p engine.Position, r engine.Rules, plan analysis.Plan) string {
	why := plan.Why
	rival := s.difference(p, r, plan.Moves, why.Rival.Moves)
	itsChance := func(comparison string) string {
		if math.IsNaN(plan.Chance) {
			return fmt.Sprintf("its chance is %s than for %s.", comparison, rival)
		}
		return fmt.Sprintf("its chance is %s, against %s for %s.",
			chanceOf(plan.Chance, plan.AtMost), chanceOf(why.Rival.Chance, plan.AtMost), rival)
	}
	switch why.Ground {
	case analysis.KeepsMoreWins:
		return fmt.Sprintf("It can still be won in %d of %d samples of the unseen cards, against %d for %s.",
			why.Won, why.Layouts, why.RivalWon, rival)
	case analysis.FinishesMore:
		return "It leaves a game that is easier to finish without peeking: " + itsChance("higher")
	case analysis.LearnedBetter:
		return "Going by games played before, " + itsChance("higher")
	case analysis.MoreCards:
		return fmt.Sprintf("With limited passes the aim is the most cards, and it is expected to get more up than %s.", rival)
	case analysis.SecondLook:
		return "It came first when the plans were compared, but at a second look " + itsChance("lower")
	}
	return "It is a close call: " + rival + " is about as good."
}

// difference names a rival plan by what sets it apart from the chosen one.
func (s Style) difference(p engine.Position, r engine.Rules, chosen, rival []engine.Move) string {
	if extra := s.firstNotIn(p, r, rival, chosen); extra != "" {
		return "playing " + extra
	}
	if first := rival[0]; !first.IsDraw() && first != chosen[0] {
		return "playing " + s.briefly(&p, first) + " at once"
	}
	if missing := s.firstNotIn(p, r, chosen, rival); missing != "" {
		return "a plan without " + missing
	}
	return "another order of the same moves"
}

// firstNotIn is the first of the moves that takes a card where the others never take it: into the columns, or up.
func (s Style) firstNotIn(p engine.Position, r engine.Rules, moves, others []engine.Move) string {
	for _, m := range moves {
		isAlike := func(o engine.Move) bool { return o.Card == m.Card && o.To.IsColumn() == m.To.IsColumn() }
		if !m.IsDraw() && !slices.ContainsFunc(others, isAlike) {
			return s.briefly(&p, m)
		}
		_ = p.Apply(r, m) // a plan's moves are legal
	}
	return ""
}

// briefly is a move of a card without the numbers of its columns, such as "7♥ onto 8♣".
func (s Style) briefly(p *engine.Position, m engine.Move) string {
	switch {
	case m.To == engine.Foundation:
		return s.Card(m.Card) + " to its foundation"
	case p.Columns[m.To-1].Len() == 0:
		return s.Card(m.Card) + " to an empty column"
	}
	return s.Card(m.Card) + " onto " + s.Card(p.Columns[m.To-1].Top())
}

// Options lists the plans that were not chosen, each with its chance. It is empty if there are none.
func (s Style) Options(p engine.Position, r engine.Rules, plan analysis.Plan) string {
	var text strings.Builder
	for _, o := range plan.Options[min(1, len(plan.Options)):] {
		outcome := only(!math.IsNaN(o.Chance), ", with a chance of "+chanceOf(o.Chance, plan.AtMost))
		if plan.Why.Ground == analysis.KnownWin {
			outcome = ", which " + only(o.Chance > 0, "keeps the win") + only(o.Chance == 0, "loses")
		}
		fmt.Fprintf(&text, "Or%s:\n%s", outcome, s.notated(p, r, o.Moves))
	}
	return text.String()
}
