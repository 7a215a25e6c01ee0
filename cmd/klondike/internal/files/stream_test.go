//go:build unix

package files

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatIsAStreamAndWhatMayReachTheScreen(t *testing.T) {
	inFolderWith(t, "text")
	file, err := os.Open("old")
	require.NoError(t, err)
	defer file.Close()
	reader, pipe, err := os.Pipe()
	require.NoError(t, err)
	defer reader.Close()
	defer pipe.Close()

	type kind struct{ stream, screen bool }
	for path, want := range map[string]kind{
		"":                                {},
		"old":                             {},
		"new":                             {},
		os.DevNull:                        {stream: true},
		fmt.Sprint("/dev/fd/", file.Fd()): {stream: true},
		fmt.Sprint("/dev/fd/", pipe.Fd()): {stream: true, screen: true},
	} {
		assert.Equal(t, want, kind{IsStream(path), MayReachScreen(path)}, path)
	}
}

func TestAnOutputSparesTheProgramsOwnDescriptors(t *testing.T) {
	inFolderWith(t, "ours")
	file, err := os.OpenFile("old", os.O_WRONLY, 0)
	require.NoError(t, err)
	defer file.Close()
	require.ErrorContains(t, new(Set).Write(fmt.Sprint("/dev/fd/", file.Fd()), writing("rows", nil)), "not open for writing")
	assertOnlyOldHolds(t, "ours")
}
