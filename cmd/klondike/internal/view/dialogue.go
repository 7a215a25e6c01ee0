package view

import (
	"bufio"
	"context"
	"io"
	"math"
	"os"
	"strings"

	"golang.org/x/term"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/engine/notation"
)

// A Dialogue is lines of text, to and from the user.
type Dialogue interface {
	Say(text string)
	// Ask gives io.EOF once there will be no more lines.
	Ask(ctx context.Context, prompt string) (line string, err error)
}

// piped is a Dialogue for when there is no terminal to edit a line on.
type piped struct {
	in    *bufio.Scanner
	out   *bufio.Writer // which keeps any error for the next Ask
	typed bool          // on a terminal, which echoes each line itself
}

// Piped is the Dialogue of standard input, as it was opened, and standard output.
func Piped(stdin io.Reader) Dialogue {
	typed := term.IsTerminal(int(os.Stdin.Fd()))
	if !typed {
		stdin = answer.Decoded(stdin)
	}
	lines := bufio.NewScanner(stdin)
	lines.Buffer(nil, math.MaxInt) // a line that is too long is refused as an entry, and the dialogue goes on
	lines.Split(notation.SplitLines())
	return piped{lines, bufio.NewWriter(os.Stdout), typed}
}

func (p piped) Say(text string) {
	_, _ = p.out.WriteString(text)
	_ = p.out.Flush()
}

func (p piped) Ask(_ context.Context, prompt string) (string, error) {
	p.Say(prompt)
	if err := p.out.Flush(); err != nil {
		return "", err
	}
	hasLine := p.in.Scan()
	line, err := strings.TrimSpace(p.in.Text()), p.in.Err()
	if !hasLine && err == nil {
		err = io.EOF
	}
	if !p.typed || err != nil {
		p.Say(words.OneLine(line) + "\n")
	}
	return line, err
}
