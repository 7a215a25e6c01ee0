//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"
)

// A terminal is a command on a pseudo-terminal of its own.
type terminal struct {
	t      *testing.T
	cmd    *exec.Cmd
	keys   *os.File
	screen *bufio.Reader
	modes  *term.State // before the command started
}

func onTerminal(t *testing.T, args ...string) terminal {
	t.Helper()
	keys, device, err := pty.Open()
	require.NoError(t, err)
	defer device.Close()
	t.Cleanup(func() { _ = keys.Close() })
	require.NoError(t, pty.Setsize(keys, &pty.Winsize{Rows: 40, Cols: 100}))
	modes, err := term.GetState(int(keys.Fd()))
	require.NoError(t, err)

	cmd := exec.CommandContext(t.Context(), "klondike", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = device, device, device
	cmd.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=1")
	require.NoError(t, cmd.Start())
	return terminal{t, cmd, keys, bufio.NewReader(keys), modes}
}

// once waits until the command has written some text, and then types.
func (s terminal) once(shown, typed string) {
	s.t.Helper()
	for seen := ""; !strings.HasSuffix(seen, shown); {
		next, _, err := s.screen.ReadRune()
		require.NoError(s.t, err, "no %q in %q", shown, seen)
		seen += string(next)
	}
	_, err := s.keys.WriteString(typed)
	require.NoError(s.t, err)
}

func (s terminal) endsWith(want exitStatus) {
	s.t.Helper()
	_, _ = io.Copy(io.Discard, s.screen) // which fails once the command has gone
	_ = s.cmd.Wait()
	assert.EqualValues(s.t, want, s.cmd.ProcessState.ExitCode())
	modes, err := term.GetState(int(s.keys.Fd()))
	require.NoError(s.t, err)
	assert.Equal(s.t, s.modes, modes, "the terminal is left as it was")
}

func TestTheCoachOnATerminal(t *testing.T) {
	for leave, status := range map[string]exitStatus{"quit\r": exitAnswered, "\x04": exitAnswered, "\x03": exitInterrupted} {
		saved := filepath.Join(t.TempDir(), "game.txt")
		s := onTerminal(t, "coach", "--save", saved)
		s.once("columns 1 to 7", "5H 8S 10S 9H 10H 8C 2X\x7fD\r8D 4D 7H\r5H\r") // two lines ahead of the questions
		s.once("5H has been seen already", "\x1b[200~5D KC KS\r8C:6-4\r\x1b[201~")
		s.once("the card that shows in column 6", leave)
		s.endsWith(status)
		game, err := os.ReadFile(saved)
		require.NoError(t, err)
		assert.Contains(t, string(game), "2D\nPlayed:\ndraw =8D =4D =7H\ndraw =5D =KC =KS\n8C:6-4\n")
	}
}

func TestAReplayOnATerminal(t *testing.T) {
	for leave, status := range map[string]exitStatus{"q": exitAnswered, "\x03": exitInterrupted} {
		s := onTerminal(t, "replay", "2")
		s.once("q: quit", "\x1b[C")
		s.once("7♥ shows", leave)
		s.endsWith(status)
	}
}
