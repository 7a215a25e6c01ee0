package files

import (
	"context"
	"errors"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inFolderWith moves the test to a new folder that holds one file, named old.
func inFolderWith(t *testing.T, content string) {
	t.Helper()
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old", []byte(content), 0o600))
}

func assertOnlyOldHolds(t *testing.T, want string) {
	t.Helper()
	content, err := os.ReadFile("old")
	require.NoError(t, err)
	assert.Equal(t, want, string(content))
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func writing(text string, outcome error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, outcome)
	}
}

func TestAFailedWriteLeavesThePathAsItWas(t *testing.T) {
	inFolderWith(t, "good")
	for _, path := range []string{"old", "new"} {
		require.ErrorIs(t, new(Set).Write(path, writing("half", assert.AnError)), assert.AnError)
		assertOnlyOldHolds(t, "good")
	}
}

func TestAFinishedWriteReplaces(t *testing.T) {
	inFolderWith(t, "good")
	for _, text := range []string{"better", ""} {
		require.NoError(t, new(Set).Write("old", writing(text, nil)))
		assertOnlyOldHolds(t, text)
	}
}

func TestAnOutputSparesInputsAndOtherOutputs(t *testing.T) {
	inFolderWith(t, "input")
	var set Set
	in, err := set.Open(t.Context(), "old")
	require.NoError(t, err)
	require.NoError(t, in.Close())
	require.ErrorAs(t, set.Write("./old", writing("output", nil)), new(PathError))
	assertOnlyOldHolds(t, "input")

	require.NoError(t, set.Write("new", writing("first", nil)))
	require.ErrorAs(t, set.Write("new", writing("second", nil)), new(PathError))
}

func TestAnOutputSparesARunFile(t *testing.T) {
	const run = "SQLite format 3\x00 and a week of work"
	inFolderWith(t, run)
	require.ErrorContains(t, new(Set).Write("old", writing("output", nil)), "run file")
	assertOnlyOldHolds(t, run)
}

func TestAWaitingReadEndsWithItsContext(t *testing.T) {
	silent, other, err := os.Pipe()
	require.NoError(t, err)
	defer other.Close()
	ctx, cancel := context.WithCancel(t.Context())
	in := interruptible(ctx, silent)
	cancel()
	_, err = io.ReadAll(in)
	require.ErrorIs(t, err, context.Canceled)
}
