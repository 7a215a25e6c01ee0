package words

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"klondike/engine"
	"klondike/solver/analysis"
)

// FairReview lists the decisions of a game that was played from p, and then its mistakes.
func (s Style) FairReview(p engine.Position, r engine.Rules, moves []engine.Move, review analysis.FairReview) string {
	if len(review.Decisions) == 0 {
		return "No decision was judged" + only(review.Reason != "", ": "+reason(review.Reason)) + ".\n"
	}
	var mistakes strings.Builder
	for _, d := range review.Decisions {
		if d.Better != nil {
			mistakes.WriteString("\n" + s.mistake(p, r, moves, d))
		}
	}
	const blameless = "No decision was clearly a mistake"
	stopped := only(review.Reason != "", fmt.Sprintf("The moves after move %d were not judged: %s.\n",
		review.Decisions[len(review.Decisions)-1].Until, reason(review.Reason)))
	if math.IsNaN(review.Chance) {
		return noChance + stopped + cmp.Or(mistakes.String(), "\n"+blameless+".\n")
	}
	return fmt.Sprintf("%s%s%s\nThe chance went from %s to %s. %s.\n",
		s.chances(p, r, moves, review.Decisions), stopped, &mistakes, percent(review.Decisions[0].Chance), percent(review.Chance),
		cmp.Or(only(mistakes.Len() > 0, "The other changes were the luck of the cards"), blameless))
}

// chances is a table. Each decision has the chance before it, after a choice that cost some, and after the cards that it showed.
func (s Style) chances(p engine.Position, r engine.Rules, moves []engine.Move, decisions []analysis.Decision) string {
	var table strings.Builder
	table.WriteString("The chance of a win, by what could be seen:\n\n" +
		s.paint("     Moves  Before  Chosen  Shown  Last move", Bold) + "\n")
	for _, d := range decisions {
		last, _ := p.After(r, moves[:d.Until-1])
		fmt.Fprintf(&table, "%10s %7s %7s %6s  %s\n", span(d), percent(d.Chance), only(d.Cost > 0, percent(d.Chance-d.Cost)),
			percent(d.Chance-d.Cost+d.Luck), showing(&last, r, moves[d.Until-1]))
	}
	return table.String()
}

// mistake says where a costly decision went wrong, what was played there, and what was better.
func (s Style) mistake(p engine.Position, r engine.Rules, moves []engine.Move, d analysis.Decision) string {
	at := d.Mistake.After
	before, _ := p.After(r, moves[:at])
	harm := "left the better plan" + only(!math.IsNaN(d.Chance), fmt.Sprintf(", and%s the chance went from %s to %s",
		only(d.Until > at+1, fmt.Sprint(" by move ", d.Until)), percent(d.Chance), percent(d.Chance-d.Cost)))
	if d.Mistake.LostWin {
		harm = "lost a won game, with every card known"
	}
	return fmt.Sprintf("Move %d %s. It was:\n%sThis was better:\n%s",
		at+1, harm, s.notated(before, r, moves[at:at+1]), s.notated(before, r, d.Mistake.Instead))
}

// span is the numbers of a decision's moves.
func span(d analysis.Decision) string {
	return fmt.Sprint(d.After+1) + only(d.Until-d.After > 1, fmt.Sprint(" to ", d.Until))
}

// percent drops the sign of a chance that rounding has left just below 0.
func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*math.Abs(chance)) }

// showing is a move in the plain notation, with the cards that it shows.
func showing(p *engine.Position, r engine.Rules, m engine.Move) string {
	words := []string{m.String()}
	for _, c := range p.Shows(r, m) {
		words = append(words, c.String())
	}
	return strings.Join(words, " =")
}
