package view

import (
	"bufio"
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/fatih/color"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
)

func seedTwo(t *testing.T, colour bool) engine.Position {
	t.Helper()
	before := color.NoColor
	t.Cleanup(func() { color.NoColor = before })
	t.Setenv("NO_COLOR", "")
	color.NoColor = !colour
	p, err := numbering.Deal(numbering.Default, "2")
	require.NoError(t, err)
	return p
}

func TestMovesGroupDrawsAndAnnounceTurnOvers(t *testing.T) {
	p, r := seedTwo(t, false), engine.Rules{Draw: 3}
	list := "8C:6-4 9H:4-3 draw 7H:W-3" + strings.Repeat(" draw", 9)
	moves, err := notation.ReadMoves(strings.NewReader(list), p, r)
	require.NoError(t, err)
	assert.Equal(t, `   1. 8♣ from column 6 onto 9♥ in column 4
   2. 9♥ and the card on it from column 4 onto 10♠ in column 3
   3. draw, and 7♥ shows
   4. 7♥ from the waste onto 8♣ in column 3
   5. draw 7 times, until 6♠ shows
  12. turn the waste over and draw 2 times, until 5♣ shows
`, Moves(p, r, moves))
}

func TestMarksAndColourLeaveTheBoardInLine(t *testing.T) {
	p := seedTwo(t, false)
	marked := []engine.Card{engine.NewCard(10, engine.Clubs), engine.NewCard(10, engine.Hearts), p.Stock.Top()}
	plain := Board(p, marked...)
	for _, want := range []string{"*<10♣>", "*10♥", "*8♦"} {
		assert.Contains(t, plain, want)
	}
	assert.Equal(t, Board(p), strings.ReplaceAll(plain, "*", " "))

	coloured := Board(seedTwo(t, true), marked...)
	assert.NotEqual(t, plain, coloured)
	assert.Equal(t, plain, regexp.MustCompile(`\x1b\[[\d;]*m`).ReplaceAllString(coloured, ""))
}

func TestKeysStepThroughTheFrames(t *testing.T) {
	const left, right, home, end = "\x1b[D", "\x1bOC", "\x1b[1~", "\x1b[F"
	frames := []string{"#0", "#1", "#2"}
	var screen strings.Builder
	keys := left + right + " " + right + "p" + home + "?" + end + "q"
	require.NoError(t, browse(bufio.NewReader(strings.NewReader(keys)), &screen, frames))
	shown := regexp.MustCompile(`#\d`).FindAllString(screen.String(), -1)
	assert.Equal(t, "#0#0#1#2#2#1#0#0#2", strings.Join(shown, ""))

	require.ErrorIs(t, browse(bufio.NewReader(strings.NewReader("\x03")), &screen, frames), context.Canceled)
}
