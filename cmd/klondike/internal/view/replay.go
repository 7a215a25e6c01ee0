package view

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"klondike/cmd/internal/answer/words"
)

const keyHelp = "→ or space: next   ←: back   Home, End   q: quit"

// Browse shows the frames one at a time on the terminal, until the user quits. Ctrl-C is context.Canceled.
func Browse(ctx context.Context, frames []string) error {
	return run(ctx, newProgram(ctx, browser{frames: frames}))
}

type browser struct {
	frames []string
	at     int
}

func (b browser) Init() tea.Cmd { return nil }

func (b browser) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, isKey := msg.(tea.KeyPressMsg)
	if !isKey {
		return b, nil
	}
	switch last := len(b.frames) - 1; key.String() {
	case "right", "down", "space", "enter", "n", "l", "j":
		b.at = min(b.at+1, last)
	case "left", "up", "backspace", "b", "p", "h", "k":
		b.at = max(b.at-1, 0)
	case "home", "g":
		b.at = 0
	case "end", "G":
		b.at = last
	case "q", "Q", "esc", "ctrl+d":
		return b, tea.Quit
	case "ctrl+c":
		return b, tea.Interrupt
	}
	return b, nil
}

func (b browser) View() tea.View {
	page := tea.NewView(b.frames[b.at] + "\n" + Colour(keyHelp, words.Faint))
	page.AltScreen = true
	return page
}
