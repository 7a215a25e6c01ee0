package words

import (
	"fmt"
	"math"
	"strings"

	"klondike/engine"
	"klondike/solver/analysis"
)

// FairReview lists the decisions of a game that was played from p, then its mistakes, and then what luck did.
func (s Style) FairReview(p engine.Position, r engine.Rules, moves []engine.Move, review analysis.FairReview) string {
	if len(review.Decisions) == 0 {
		return "No decision was judged" + only(review.Reason != "", ": "+reason(review.Reason)) + ".\n"
	}
	var table, mistakes strings.Builder
	var cost, luck float64
	table.WriteString("The chance of a win, by what could be seen:\n\n" +
		s.paint("     Moves  Before   Cost   Luck  After  Last move", Bold) + "\n")
	for _, d := range review.Decisions {
		before, _ := p.After(r, moves[:d.After])
		last, _ := p.After(r, moves[:d.Until-1])
		cost, luck = cost+d.Cost, luck+d.Luck
		chanceAfter := math.Abs(d.Chance - d.Cost + d.Luck) // rounding may leave it just below 0, which would print as -0
		fmt.Fprintf(&table, "%10s %6.0f%% %6s %6s %5.0f%%  %s\n", span(d), 100*d.Chance, only(d.Cost > 0, points(-d.Cost)),
			points(d.Luck), 100*chanceAfter, showing(&last, r, moves[d.Until-1]))
		if d.Cost > 0 {
			fmt.Fprintf(&mistakes, "\n%s %s gave away %.0f points of a %.0f%% chance:\n%sThis was better:\n%s",
				"Move"+only(d.Until-d.After > 1, "s"), span(d), 100*d.Cost, 100*d.Chance,
				s.notated(before, r, moves[d.After:d.Until]), s.notated(before, r, d.Better))
		}
	}
	stopped := only(review.Reason != "", "The moves after those were not judged: "+reason(review.Reason)+".\n")
	blame := fmt.Sprintf("Mistakes made %s points of that", points(-cost))
	if cost == 0 {
		blame = "No decision was clearly a mistake"
	}
	return fmt.Sprintf("%s%s%s\nThe chance went from %.0f%% to %.0f%%. %s, and luck made %s points.\n",
		&table, stopped, &mistakes, 100*review.Decisions[0].Chance, 100*review.Chance, blame, points(luck))
}

// span is the numbers of a decision's moves.
func span(d analysis.Decision) string {
	return fmt.Sprint(d.After+1) + only(d.Until-d.After > 1, fmt.Sprint(" to ", d.Until))
}

// points is a change of chance, in points with a sign.
func points(change float64) string {
	if whole := math.Round(100 * change); whole != 0 {
		return fmt.Sprintf("%+.0f", whole)
	}
	return "0"
}

// showing is a move in the plain notation, with the cards that it shows.
func showing(p *engine.Position, r engine.Rules, m engine.Move) string {
	words := []string{m.String()}
	for _, c := range p.Shows(r, m) {
		words = append(words, c.String())
	}
	return strings.Join(words, " =")
}
