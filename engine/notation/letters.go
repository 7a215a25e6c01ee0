package notation

import (
	"slices"
	"strings"

	"klondike/engine"
)

// letters is MinimalKlondike's notation: a letter for each of the two piles, and @ for a draw.
var letters = dialect{
	examples: "KI or @@AK",
	// A word is all in one case, so that "Deal" is not two moves.
	knows: matcher(`^(?:(?:@|[A-L]{2})+|(?:@|[a-l]{2})+)$`),
	play:  playLetters,
	write: func(_ *engine.Position, m engine.Move) string {
		if m.IsDraw() {
			return "@"
		}
		return letterSigns.pair(m) + " "
	},
	tidy: strings.TrimSpace,
}

const letterSigns pileSigns = "FGHIJKL" + "A" + "BCED"

var letterMove = pattern(`@|..`)

func playLetters(g *game, word string) (err error) {
	for _, move := range letterMove().FindAllString(strings.ToUpper(word), maxMoves+1) {
		if move == "@" {
			err = g.play(engine.Draw())
		} else {
			from, to := letterSigns.spot(move[0]), letterSigns.spot(move[1])
			err = g.shift(from, to, g.runLength(from, to))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// runLength is the number of cards in a move that gives no count: down to the first card that fits. A run holds at
// most one such card, and it lies above any other. If none fits, the top card is tried, and engine says why not.
func (g *game) runLength(from, to spot) int {
	if !from.place.IsColumn() || !to.place.IsColumn() {
		return 1
	}
	target := g.cardsAt(to)
	return 1 + max(0, slices.IndexFunc(g.cardsAt(from), func(c engine.Card) bool {
		if len(target) == 0 {
			return c.Rank() == engine.King
		}
		return c.FitsOn(target[0])
	}))
}
