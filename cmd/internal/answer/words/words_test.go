package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
)

func seedTwo(t *testing.T) engine.Position {
	t.Helper()
	p, err := numbering.Deal(numbering.Default, "2")
	require.NoError(t, err)
	return p
}

func TestMovesGroupDrawsAndAnnounceTurnOvers(t *testing.T) {
	p, r := seedTwo(t), engine.Rules{Draw: 3}
	list := "8C:6-4 9H:4-3 draw 7H:W-3" + strings.Repeat(" draw", 9)
	moves, err := notation.Reader{Rules: r}.Moves(strings.NewReader(list), p)
	require.NoError(t, err)
	assert.Equal(t, `   1. 8♣ from column 6 onto 9♥ in column 4
   2. 9♥ and the card on it from column 4 onto 10♠ in column 3
   3. draw, and 7♥ shows
   4. 7♥ from the waste onto 8♣ in column 3
   5. draw 7 times, until 6♠ shows
  12. turn the waste over and draw 2 times, until 5♣ shows
`, Plain.Moves(p, r, moves))
}

func TestMarksLeaveTheBoardInLine(t *testing.T) {
	p := seedTwo(t)
	marked := []engine.Card{engine.NewCard(10, engine.Clubs), engine.NewCard(10, engine.Hearts), p.Stock.Top()}
	plain := Plain.Board(p, marked...)
	for _, want := range []string{"*<10♣>", "*10♥", "*8♦"} {
		assert.Contains(t, plain, want)
	}
	assert.Equal(t, Plain.Board(p), strings.ReplaceAll(plain, "*", " "))
}
