package view

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"klondike/cmd/internal/answer/words"
)

// A Dialogue is lines of text, to and from the user.
type Dialogue interface {
	Say(text string)
	// Ask gives io.EOF once there will be no more lines.
	Ask(ctx context.Context, prompt string) (line string, err error)
}

// piped is a Dialogue for when there is no terminal to edit a line on.
type piped struct {
	in    *bufio.Reader
	out   *bufio.Writer // which keeps any error for the next Ask
	typed bool          // so each line shows without our help
}

// Piped is the Dialogue of standard input, as it was opened, and standard output.
func Piped(stdin io.Reader) Dialogue {
	typed := term.IsTerminal(int(os.Stdin.Fd()))
	if !typed {
		stdin = transform.NewReader(stdin, unicode.BOMOverride(transform.Nop))
	}
	return piped{bufio.NewReader(stdin), bufio.NewWriter(os.Stdout), typed}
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
	line, err := p.in.ReadString('\n')
	if errors.Is(err, io.EOF) && line != "" { // the last line need not end
		err = nil
	}
	if line = strings.TrimSpace(line); !p.typed || err != nil {
		p.Say(words.OneLine(line) + "\n")
	}
	return line, err
}
