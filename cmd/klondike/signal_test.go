//go:build unix

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// heedHangUps lets SIGHUP reach the commands that a test starts, even if the tests run under nohup. A command inherits an
// ignored signal, but not one that is caught.
func heedHangUps() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
}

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
	heedHangUps()
	for _, sent := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		jsonl := filepath.Join(t.TempDir(), "wins.jsonl")
		status, stderr := disturb(t, jsonl, func(p *os.Process, _ io.Closer) error { return p.Signal(sent) })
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

// startBatch starts an endless batch that will replace an older CSV file, and gives its JSON rows once there is one.
func startBatch(t *testing.T, wrapper ...string) (cmd *exec.Cmd, rows *bufio.Reader, csv string) {
	t.Helper()
	csv = filepath.Join(t.TempDir(), "old.csv")
	require.NoError(t, os.WriteFile(csv, []byte("old\n"), 0o600))
	args := slices.Concat(wrapper, []string{
		"klondike", "batch", endless, "--csv", csv, "--jsonl", "-", "--workers", "1", "--max-nodes", "1", "--memory", "32MiB",
	})
	cmd = exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Stderr = new(strings.Builder)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	rows = bufio.NewReader(stdout)
	_, err = rows.Peek(1)
	require.NoError(t, err)
	return cmd, rows, csv
}

func TestAClosingTerminalSavesABatchHoweverManySignalsItSends(t *testing.T) {
	heedHangUps()
	cmd, rows, csv := startBatch(t)
	written := 0
	for lines := bufio.NewScanner(rows); lines.Scan(); written++ {
		_ = cmd.Process.Signal(syscall.SIGHUP) // fails once the batch has ended
	}
	require.EqualError(t, cmd.Wait(), "exit status 130")
	assert.Contains(t, fmt.Sprint(cmd.Stderr), "Win rate")
	saved, err := os.ReadFile(csv)
	require.NoError(t, err)
	assert.Equal(t, written+1, strings.Count(string(saved), "\n"))
	folder, err := os.ReadDir(filepath.Dir(csv))
	require.NoError(t, err)
	assert.Len(t, folder, 1, "no temporary file is left")
}

func TestNohupKeepsABatchRunning(t *testing.T) {
	cmd, rows, _ := startBatch(t, "nohup")
	require.NoError(t, cmd.Process.Signal(syscall.SIGHUP))
	for range 2000 { // far more than it can have had in hand, with so little memory
		_, err := rows.ReadString('\n')
		require.NoError(t, err)
	}
	require.NoError(t, cmd.Process.Kill())
	require.EqualError(t, cmd.Wait(), "signal: killed")
}

func TestAnInterruptionWithNothingFoundLeavesAnOlderFile(t *testing.T) {
	for _, command := range []string{
		"solve 31 --method search --moves-out", "explain 1 --cnf", "find --draw 24 --passes 1 --difficulty easy --jsonl",
	} {
		path := filepath.Join(t.TempDir(), "old")
		require.NoError(t, os.WriteFile(path, []byte("old\n"), 0o600))
		ctx, interrupt := context.WithCancel(t.Context())
		interrupt()
		limit := debug.SetMemoryLimit(-1)
		root := newRootCommand()
		root.SetArgs(append(strings.Fields(command), path))
		assert.Equal(t, exitInterrupted, conclude(root.ExecuteContext(ctx), io.Discard), command)
		debug.SetMemoryLimit(limit)
		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, "old\n", string(kept), command)
	}
}

func TestAReaderThatStallsDoesNotHoldUpAFormula(t *testing.T) {
	for timeout, want := range map[string]exitStatus{"300ms": exitUnknown, "0": exitInterrupted} {
		cmd := exec.CommandContext(t.Context(), "klondike", "explain", "1", "--cnf", "-", "--timeout", timeout)
		stdout, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		if want == exitInterrupted {
			_, err = stdout.Read(make([]byte, 1))
			require.NoError(t, err)
			require.NoError(t, cmd.Process.Signal(os.Interrupt))
		}
		require.Error(t, cmd.Wait())
		assert.EqualValues(t, want, cmd.ProcessState.ExitCode())
	}
}
