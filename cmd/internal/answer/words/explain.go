package words

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// Loss shows why a position is lost: the board with its knot marked, the reasons, and the verdicts under looser rules.
func (s Style) Loss(p engine.Position, e analysis.Explanation) string {
	var text strings.Builder
	if e.IsLostToTheLimit() {
		text.WriteString(LostToTheLimit(e) + "\n\n")
	}
	switch {
	case e.Knot != nil:
		text.WriteString(s.Board(p, e.Knot.Cards()...) + Key + s.stockInDraws(p, e.Rules, e.Knot.Cards()) + "\n")
		text.WriteString(only(hasUnseen(&p), lostForCertain) + s.knot(e.Knot))
	case hasUnseen(&p):
		text.WriteString(s.Board(p) + Key + "\n" + s.certainLoss(e))
	case e.OutOfTime:
		fmt.Fprintf(&text, "%s%s\nNo knot was found: %s.\n", s.Board(p), Key, reason(solver.OutOfTime))
	case e.ProofCases > 0:
		fmt.Fprintf(&text, "%s%s\nThe proof of this loss has %s cases, which is too many to tell.\n%s",
			s.Board(p), Key, humanize.Comma(int64(e.ProofCases)), howToGetTheProof)
	default:
		text.WriteString(s.Board(p) + Key + "\nNo short proof of this loss was found.\n" + howToGetTheProof)
	}
	if len(e.Easier) > 0 {
		text.WriteString("\n")
	}
	for _, easier := range e.Easier {
		fmt.Fprintf(&text, "%-25s%s\n", loosening(e.Rules, easier.Rules)+":", s.Verdict(easier.Verdict, easier.Reason))
	}
	return text.String()
}

const howToGetTheProof = "solve --proof PATH writes it, and verify --proof PATH checks it.\n"

// LostToTheLimit is the sentence for a game that more passes would win.
func LostToTheLimit(e analysis.Explanation) string {
	if e.FewestPasses == 0 {
		return "The limit on passes is what loses it: with more, it can be won."
	}
	return fmt.Sprintf("The limit on passes is what loses it: it can be won with %d passes, and no fewer.", e.FewestPasses)
}

// stockInDraws shows how the stock falls into draws, until a card is taken.
func (s Style) stockInDraws(p engine.Position, r engine.Rules, marked []engine.Card) string {
	stock := p.Stock.Cards()
	if r.Draw == 1 || len(stock) == 0 {
		return ""
	}
	slices.Reverse(stock)
	var draws []string
	for draw := range slices.Chunk(stock, r.Draw) {
		var cells []string
		for _, c := range draw {
			cells = append(cells, board{s, marked}.cell(c, false, rowCell))
		}
		draws = append(draws, strings.Join(cells, " "))
	}
	lines := []string{"Its draws are these, and each leaves its last card on top:"}
	for line := range slices.Chunk(draws, max(cardsInARow/r.Draw, 1)) {
		lines = append(lines, "  "+strings.Join(line, "  /"))
	}
	return strings.Join(lines, "\n") + "\n"
}

func (s Style) knot(k *analysis.Knot) string {
	text := fmt.Sprintf("The %d starred cards form a knot, wherever the cards lie that are not named:\n", len(k.Cards()))
	if len(k.Cards()) == 1 {
		text = "The starred card loses the game, wherever the cards lie that are not named:\n"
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
	// A line that began with "waste" would be taken for a pile when the picture is read back.
	unbroken = regexp.MustCompile(`(?:the )?\S+`)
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
