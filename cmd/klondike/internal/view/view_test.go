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

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/numbering"
)

func TestColourLeavesTheBoardInLine(t *testing.T) {
	before := color.NoColor
	t.Cleanup(func() { color.NoColor = before })
	t.Setenv("NO_COLOR", "")
	color.NoColor = false
	p, err := numbering.Deal(numbering.Default, "2")
	require.NoError(t, err)

	marked := []engine.Card{engine.NewCard(10, engine.Clubs), engine.NewCard(10, engine.Hearts)}
	plain, coloured := words.Plain.Board(p, marked...), words.Style(Colour).Board(p, marked...)
	assert.Contains(t, coloured, "\x1b[31;7m*10♥")
	assert.Equal(t, plain, regexp.MustCompile(`\x1b\[[\d;]*m`).ReplaceAllString(coloured, ""))
}

func TestKeysGoThroughTheFrames(t *testing.T) {
	const left, right, home, end = "\x1b[D", "\x1bOC", "\x1b[1~", "\x1b[F"
	frames := []string{"#0", "#1", "#2"}
	var screen strings.Builder
	keys := left + right + " " + right + "p" + home + "?" + end + "q"
	require.NoError(t, browse(bufio.NewReader(strings.NewReader(keys)), &screen, frames))
	shown := regexp.MustCompile(`#\d`).FindAllString(screen.String(), -1)
	assert.Equal(t, "#0#0#1#2#2#1#0#0#2", strings.Join(shown, ""))

	require.ErrorIs(t, browse(bufio.NewReader(strings.NewReader("\x03")), &screen, frames), context.Canceled)
}
