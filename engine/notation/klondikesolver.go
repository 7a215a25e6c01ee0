package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
)

// klondikeSolver is Klondike-Solver's /MVS notation: two piles with a count for a run, DRn for n draws, NEW for a
// turn-over, and Fn for turning up a card in column n.
var klondikeSolver = dialect{
	examples: "W4, 65-2 or DR3",
	knows:    matcher(`(?i)^(?:NEW|DR[1-9][0-9]?|F[1-7]|[1-7]{2}-[1-9][0-9]?|[W1-7][CDHS1-7]|[CDHS][1-7])$`),
	play:     playToken,
	write:    writeToken,
	tidy:     groupDraws,
}

const (
	tokenSigns pileSigns = "1234567" + "W" + "CDHS"
	oneDraw              = "DR1 "
)

func playToken(g *game, word string) (err error) {
	word = strings.ToUpper(word)
	if draws, ok := strings.CutPrefix(word, "DR"); ok {
		for n, _ := strconv.Atoi(draws); n > 0 && err == nil; n-- {
			err = g.play(engine.Draw())
		}
		return err
	}
	switch {
	case word[0] == 'F':
		return nil // here a card turns up by itself
	case word == "NEW" && (g.position.Stock.Len() > 0 || g.turnedOver):
		return g.illegal(engine.Draw(), errors.New("NEW turns the waste over, but the stock is not empty"))
	case word == "NEW":
		g.turnedOver = true
		return nil
	}
	n := 1
	if _, run, ok := strings.Cut(word, "-"); ok {
		n, _ = strconv.Atoi(run)
	}
	return g.shift(tokenSigns.spot(word[0]), tokenSigns.spot(word[1]), n)
}

func writeToken(before *engine.Position, m engine.Move) string {
	switch {
	case m.IsDraw() && before.Stock.Len() == 0:
		return "NEW " + oneDraw
	case m.IsDraw():
		return oneDraw
	}
	token := tokenSigns.pair(m)
	if m.From.IsColumn() {
		column := &before.Columns[m.From-1]
		depth := slices.Index(column.Cards(), m.Card)
		if n := column.Len() - depth; n > 1 {
			token += fmt.Sprintf("-%d", n)
		}
		if depth > 0 && depth == column.FaceDown {
			token += fmt.Sprintf(" F%v", m.From)
		}
	}
	return token + " "
}

var drawsInARow = pattern(`(?:` + oneDraw + `)+`)

func groupDraws(text string) string {
	return strings.TrimSpace(drawsInARow().ReplaceAllStringFunc(text, func(draws string) string {
		return fmt.Sprintf("DR%d ", len(draws)/len(oneDraw))
	}))
}
