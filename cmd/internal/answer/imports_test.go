package answer_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The standard library reaches the system even from fmt, so only what the other packages import can be held to account.
func TestNoTerminalFileOrSocketIsBehindIt(t *testing.T) {
	const (
		allowed = `^(klondike/(cmd/internal/answer|bench/batch/sweep|solver|engine)|` +
			`golang\.org/x/(sync|text)|github\.com/(cespare/xxhash|dustin/go-humanize|holiman/uint256))(/|$)`
		system = `^(os|net|syscall|log|path/filepath|io/fs|io/ioutil|image)(/|$)`
		format = `{{if not .Standard}}{{.ImportPath}} {{join .Imports " "}}{{end}}`
	)
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", format, ".")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm") // which fails if a package has no files for WebAssembly
	output, err := list.Output()
	listing := string(output)
	require.NoError(t, err)
	require.Contains(t, listing, "klondike/engine ")
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		assert.Regexp(t, allowed, paths[0])
		for _, imported := range paths[1:] {
			assert.NotRegexp(t, system, imported, "imported by %s", paths[0])
		}
	}
}
