package view

import (
	"regexp"
	"testing"

	tea "charm.land/bubbletea/v2"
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
	var b tea.Model = browser{frames: []string{"0", "1", "2"}}
	shown := ""
	for _, key := range []rune{tea.KeyLeft, tea.KeyRight, tea.KeySpace, tea.KeyRight, 'p', tea.KeyHome, '?', tea.KeyEnd} {
		b, _ = b.Update(tea.KeyPressMsg{Code: key})
		shown += b.View().Content[:1]
	}
	assert.Equal(t, "01221002", shown)
}

func TestLinesTypedAheadAreKeptInOrder(t *testing.T) {
	answers := make(chan string, 1)
	var e tea.Model = editor{answers: answers}
	for _, msg := range []tea.Msg{
		tea.PasteMsg{Content: "7H\n8\x1bDD"}, tea.KeyPressMsg{Code: tea.KeyBackspace}, tea.KeyPressMsg{Code: tea.KeyEnter},
		tea.KeyPressMsg{Code: 'd', Mod: tea.ModCtrl},
	} {
		e, _ = e.Update(msg)
	}
	for _, want := range []string{"7H", "8 D", endOfInput} {
		require.Empty(t, answers)
		e, _ = e.Update(question("Card?"))
		assert.Equal(t, want, <-answers)
	}
}
