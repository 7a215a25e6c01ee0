package view

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"klondike/cmd/internal/answer/words"
)

// Interactive reports whether there is a terminal both to draw on and to take keys from.
func Interactive() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"
}

const (
	enterScreen = "\x1b[?1049h\x1b[?25l" // the alternate screen, without a cursor
	leaveScreen = "\x1b[?25h\x1b[?1049l"
	clearScreen = "\x1b[H\x1b[2J"
	keyHelp     = "→ or space: next   ←: back   Home, End   q: quit"
)

// Browse shows the frames one at a time on the terminal, until the user quits. Ctrl-C is context.Canceled.
func Browse(keyboard io.Reader, frames []string) error {
	cooked, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		return err
	}
	fmt.Print(enterScreen)
	defer func() {
		fmt.Print(leaveScreen)
		_ = term.Restore(int(os.Stdin.Fd()), cooked)
	}()
	return browse(bufio.NewReader(keyboard), os.Stdout, frames)
}

func browse(keyboard *bufio.Reader, screen io.Writer, frames []string) error {
	for at, last := 0, len(frames)-1; ; {
		page := strings.ReplaceAll(frames[at]+"\n"+Colour(keyHelp, words.Faint), "\n", "\r\n")
		if _, err := io.WriteString(screen, clearScreen+page); err != nil {
			return err
		}
		key, err := readKey(keyboard)
		if err != nil {
			return err
		}
		switch key {
		case "C", "B", " ", "\r", "n", "l", "j": // right, down
			at = min(at+1, last)
		case "D", "A", "\x7f", "b", "p", "h", "k": // left, up, backspace
			at = max(at-1, 0)
		case "H", "1~", "g":
			at = 0
		case "F", "4~", "G":
			at = last
		case "q", "Q", "\x1b", "\x04":
			return nil
		case "\x03":
			return context.Canceled
		}
	}
}

// readKey is a key's character or, for a key that sends an escape sequence, what follows "ESC [" or "ESC O".
func readKey(keyboard *bufio.Reader) (string, error) {
	first, err := keyboard.ReadByte()
	if first != '\x1b' || keyboard.Buffered() == 0 {
		return string(first), err
	}
	_, err = keyboard.Discard(1)
	var key []byte
	for b := byte(0); err == nil && b < '@'; key = append(key, b) {
		b, err = keyboard.ReadByte()
	}
	return string(key), err
}
