package words

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// Loss shows why a position is lost: the board with its knot marked, the reasons, and the verdicts under looser rules.
func (s Style) Loss(p engine.Position, e analysis.Explanation) string {
	var text strings.Builder
	switch {
	case e.Knot != nil:
		text.WriteString(s.Board(p, e.Knot.Cards()...) + Key + "\n")
		text.WriteString(only(hasUnseen(&p), lostForCertain) + s.knot(e.Knot))
	case hasUnseen(&p):
		text.WriteString(s.Board(p) + Key + "\n" + s.certainLoss(e))
	case e.OutOfTime:
		fmt.Fprintf(&text, "%s%s\nNo knot was found: %s.\n", s.Board(p), Key, reason(solver.OutOfTime))
	default:
		text.WriteString(s.Board(p) + Key + "\nNo short reason was found. The loss may rest on many cards, or on the exact\n" +
			"order of the stock. With --cnf, a SAT solver can check it.\n")
	}
	if len(e.Easier) > 0 {
		text.WriteString("\n")
	}
	for _, easier := range e.Easier {
		fmt.Fprintf(&text, "%-25s%s\n", loosening(e.Rules, easier.Rules)+":", s.Verdict(easier.Verdict, easier.Reason))
	}
	return text.String()
}

func (s Style) knot(k *analysis.Knot) string {
	text := fmt.Sprintf("The %d starred cards form a knot, whatever the other cards do:\n", len(k.Cards()))
	if len(k.Cards()) == 1 {
		text = "The starred card loses the game by itself:\n"
	}
	for _, sentence := range k.Reasons(s.Card) {
		text += hanging(sentence)
	}
	return text
}

const lostForCertain = "The game is lost for certain, whatever the unseen cards are.\n"

// certainLoss says why a game with unseen cards is lost.
func (s Style) certainLoss(e analysis.Explanation) string {
	switch {
	case e.Knot != nil:
		return lostForCertain + s.knot(e.Knot)
	case e.DeadEnd:
		return lostForCertain + "No order of moves uncovers another card.\n"
	}
	return lostForCertain + "Each card that could show next was tried in each place, and every case is lost.\n"
}

func hasUnseen(p *engine.Position) bool { return p.Validate() != nil }

func loosening(from, to engine.Rules) string {
	switch {
	case from.Passes != to.Passes:
		return "With unlimited passes"
	case from.FaceUp == to.FaceUp:
		return "With worry-back"
	case from.WorryBack == to.WorryBack:
		return "Face up"
	}
	return "Face up with worry-back"
}

var (
	colourCodes = regexp.MustCompile("\x1b\\[[0-9;]*m")
	unbroken    = regexp.MustCompile(`\S+( \([^)]*\)\S*)?`) // a word, with any parenthesis on it
)

// hanging indents a sentence, and wraps it to fit the narrowest usual terminal.
func hanging(sentence string) string {
	const width = 79
	var text strings.Builder
	line := " "
	for _, word := range unbroken.FindAllString(sentence, -1) {
		if utf8.RuneCountInString(colourCodes.ReplaceAllString(line+" "+word, "")) > width {
			text.WriteString(line + "\n")
			line = "     "
		}
		line += " " + word
	}
	return text.String() + line + "\n"
}

// Review says what became of the win in a game that was played from p.
func (s Style) Review(p engine.Position, r engine.Rules, moves []engine.Move, review analysis.Review) string {
	kept, _ := p.After(r, moves[:max(review.Kept, 0)])
	switch {
	case review.Better != nil:
		return fmt.Sprintf("Move %d threw the win away:\n%sThis would have kept it:\n%s\nAfter move %[1]d:\n",
			review.Lost, hanging(s.Move(kept, r, moves[review.Kept])), hanging(s.Move(kept, r, *review.Better)))
	case review.Lost == 0:
		return "No move was to blame: the game was lost before the first.\n"
	case review.Kept == len(moves) && kept.Won():
		return "No move was to blame: the moves win the game.\n"
	case review.Kept == len(moves):
		return fmt.Sprintf("No move was to blame: after %s the game can still be won.\n", Count(len(moves), "move"))
	}
	text := "No losing move was found: " + reason(review.Reason) + ".\n"
	if review.Kept != analysis.None {
		text += "The game was still winnable after " + Count(review.Kept, "move") + ".\n"
	}
	if review.Lost != analysis.None {
		text += "It was unwinnable after " + Count(review.Lost, "move") + ".\n"
	}
	return text
}
