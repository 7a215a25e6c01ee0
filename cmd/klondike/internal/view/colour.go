// Package view is what only a terminal needs: colour, a status line, the keys that go through a replay, and a dialogue.
package view

import (
	"github.com/fatih/color"

	"klondike/cmd/internal/answer/words"
)

var attributes = [...]color.Attribute{
	words.Bold: color.Bold, words.Faint: color.Faint, words.Marked: color.ReverseVideo,
	words.Red: color.FgRed, words.Green: color.FgGreen,
}

// Colour is the terminal's words.Style. It adds nothing unless standard output is a terminal and NO_COLOR is not set.
func Colour(text string, looks ...words.Look) string {
	paint := color.New()
	for _, look := range looks {
		paint.Add(attributes[look])
	}
	return paint.Sprint(text)
}
