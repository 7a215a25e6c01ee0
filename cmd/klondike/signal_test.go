//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// disturb starts a find that has no end in sight, disturbs it once it has printed a seed, and waits for it.
func disturb(t *testing.T, jsonl string, how func(*os.Process, io.Closer) error) (exitStatus, string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "klondike", "find", "--count", "1000000", "--jsonl", jsonl)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	_, err = bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	require.NoError(t, how(cmd.Process, stdout))
	require.Error(t, cmd.Wait())
	return exitStatus(cmd.ProcessState.ExitCode()), stderr.String()
}

func TestASignalKeepsWhatWasFound(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		jsonl := filepath.Join(t.TempDir(), "wins.jsonl")
		status, stderr := disturb(t, jsonl, func(p *os.Process, _ io.Closer) error { return p.Signal(signal) })
		assert.EqualValues(t, 130, status)
		assert.Contains(t, stderr, "interrupted")
		wins, err := os.ReadFile(jsonl)
		require.NoError(t, err)
		assert.Regexp(t, `\A(\{"seed":.*\}\n)+\z`, string(wins))
	}
}

func TestAClosedPipeEndsTheProgramQuietly(t *testing.T) {
	status, stderr := disturb(t, os.DevNull, func(_ *os.Process, stdout io.Closer) error { return stdout.Close() })
	assert.EqualValues(t, 141, status)
	assert.Empty(t, stderr)
}
