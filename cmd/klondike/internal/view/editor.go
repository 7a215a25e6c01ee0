package view

import (
	"context"
	"io"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/sync/errgroup"
)

// Converse holds a Dialogue on the terminal. Lines can be edited, and typed while talk is busy. Ctrl-C ends talk's context.
func Converse(ctx context.Context, talk func(context.Context, Dialogue) error) error {
	both, ctx := errgroup.WithContext(ctx)
	answers := make(chan string, 1)
	program := newProgram(ctx, editor{answers: answers})
	both.Go(func() error { return run(ctx, program) })
	var err error
	both.Go(func() error {
		defer program.Quit()
		err = talk(ctx, edited{program, answers})
		return nil // an error would kill the program before it has shown all that was said
	})
	if stopped := both.Wait(); stopped != nil {
		return stopped
	}
	return err
}

type edited struct {
	program *tea.Program
	answers <-chan string
}

// Say goes line by line, since a text may be taller than the screen.
func (e edited) Say(text string) {
	for line := range strings.Lines(text) {
		e.program.Send(tea.Println(strings.TrimSuffix(line, "\n") + " ")()) // an empty one would be left out
	}
}

func (e edited) Ask(ctx context.Context, prompt string) (string, error) {
	e.program.Send(question(prompt))
	select {
	case line := <-e.answers:
		if line == endOfInput {
			return "", io.EOF
		}
		e.Say(prompt + line)
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// A question is the message that asks the editor for a line.
type question string

// endOfInput is Ctrl-D, which no line can hold.
const endOfInput = "\x04"

// An editor is the line at the foot of the terminal. Entries are a few letters long, so it only adds and rubs out.
// Bubbles' text input does more, but searches the PATH for a clipboard whenever any command starts.
type editor struct {
	asking  question // empty while talk is busy
	line    []rune
	ahead   []string // lines that were entered before they were asked for
	answers chan<- string
}

func (e editor) Init() tea.Cmd { return nil }

func (e editor) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case question:
		e.asking = msg
	case tea.PasteMsg:
		e.add(msg.Content)
	case tea.KeyPressMsg:
		switch msg.String() {
		case "ctrl+c":
			return e, tea.Interrupt
		case "ctrl+d":
			e.ahead = append(e.ahead, endOfInput)
		case "enter", "ctrl+j":
			e.add("\n")
		case "backspace", "ctrl+h":
			e.line = e.line[:max(len(e.line)-1, 0)]
		case "ctrl+u", "esc":
			e.line = nil
		default:
			e.add(msg.Text)
		}
	}
	if e.asking != "" && len(e.ahead) > 0 {
		e.answers <- e.ahead[0]
		e.asking, e.ahead = "", e.ahead[1:]
	}
	return e, nil
}

func (e *editor) add(text string) {
	for _, r := range text {
		switch {
		case r == '\n' || r == '\r':
			e.ahead, e.line = append(e.ahead, string(e.line)), nil
		case unicode.IsControl(r):
			e.line = append(e.line, ' ')
		default:
			e.line = append(e.line, r)
		}
	}
}

// View gives the question a line of its own, so that a narrow terminal has room for what is typed.
func (e editor) View() tea.View {
	const mark = "> "
	page := tea.NewView(string(e.asking) + "\n" + mark + string(e.line))
	page.Cursor = tea.NewCursor(len(mark)+len(e.line), 1)
	return page
}
